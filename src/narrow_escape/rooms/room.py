"""A room in memory: its moves, its clock, and the order in which things happen.

A change is checked, stored and announced without yielding to the event loop. So the loop is the
room's queue: moves that arrive together are applied one after the other, and none is dropped.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from msgspec import Struct

from narrow_escape.core.errors import IllegalMove, SetupError
from narrow_escape.core.kit import Kit
from narrow_escape.core.match import Match
from narrow_escape.core.plain import Plain
from narrow_escape.core.rules import Move
from narrow_escape.core.words import message_of, shell_words
from narrow_escape.rooms import limits
from narrow_escape.rooms.bots import Bots
from narrow_escape.rooms.clients.admission import Admission
from narrow_escape.rooms.clients.broadcast import Broadcaster
from narrow_escape.rooms.clients.client import Client, Clients
from narrow_escape.rooms.clients.hosts import Hosts
from narrow_escape.rooms.clients.ticket import Ticket
from narrow_escape.rooms.clock import COUNTDOWN_SECONDS, Alarm, Clock, Countdown
from narrow_escape.rooms.environment import Environment
from narrow_escape.rooms.errors import Refusal, StoreError
from narrow_escape.rooms.model.data import Player, RoomData
from narrow_escape.rooms.model.players import end_offer, remember
from narrow_escape.rooms.model.pointing import is_hushed
from narrow_escape.rooms.model.state import Draft, only_bots_play_on
from narrow_escape.rooms.protocol.outgoing import Status
from narrow_escape.rooms.storage.history import History
from narrow_escape.rooms.storage.journal import Journal

_RETRY_SECONDS = 2
_PULSE_MS = 1000
"""How often a room with a deadline wakes, so that it knows when it last could."""
_STALL_SECONDS = 5
_log = logging.getLogger(__name__)


class _Change(Struct):
    """A class, because `contextmanager` is dear for something that every move passes through."""

    draft: Draft
    ticket: Ticket | None
    commit: Callable[[Draft, Ticket | None], None]
    drop: Callable[[Exception], None]

    def __enter__(self) -> Draft:
        return self.draft

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if error is None:
            self.commit(self.draft, self.ticket)
        elif isinstance(error, Exception):
            self.drop(error)


class Room:
    def __init__(self, journal: Journal, environment: Environment, host_seen: float) -> None:
        """`host_seen` is the last time at which a host may have been connected."""
        self._journal = journal
        self._state = state = journal.state
        self.code = state.code
        self.workers = environment.workers
        self.clock = Clock(environment.now)
        self.clients = Clients()
        self.hosts = Hosts(state, self.clients, environment.now, host_seen)
        self.countdown = Countdown(environment.now, self._end_countdown)
        self.broadcaster = Broadcaster(
            state, self.clients, self.hosts, self.clock, self.countdown, environment
        )
        self.history = History(journal.store, state, environment)
        self.admission = Admission(state, self.clients, self.broadcaster, environment.addresses)
        self.last_used = environment.now()
        self.ceremony: tuple[object, asyncio.Task[object]] | None = None
        """The last one that was asked for, and what it was worked out from."""
        self._calendar = environment.calendar
        self._awake = (0.0, 0)
        """The date and the game time at which a deadline was last attended to."""
        self._closed = False
        self._bots = Bots(state, self.clock, self.workers.bots, self)
        self._alarm = Alarm(self._ring)
        self._held_moves = 0
        self._set_clock(restart=True)
        self._bots.reseat()

    @property
    def data(self) -> RoomData:
        """To read. What is to be changed comes from `change`."""
        return self._state.data

    @property
    def kit(self) -> Kit:
        return self._state.kit

    @property
    def match(self) -> Match | None:
        return self._state.match

    @property
    def status(self) -> Status:
        return self._state.status

    @property
    def version(self) -> int:
        return self._state.version

    def game_in_play(self) -> Match:
        return self._state.game_in_play()

    def prompt(self, match: Match, seat: int) -> str:
        return self._state.prompt_prefix + match.prompt(seat)

    def undoable_seat(self) -> int | None:
        return self._state.undoable_seat()

    def without_last_step(self, match: Match) -> Match:
        return self._journal.without_last_step(match)

    def version_made_by(self, ticket: Ticket) -> int | None:
        """`None` unless the request has been carried out before."""
        return self._journal.receipts.get(ticket.receipt)

    def change(self, ticket: Ticket | None = None) -> _Change:
        """The only way in which a room changes: `with room.change(ticket) as draft:`.

        When the block ends, the draft and any steps played on the match are stored, and only then
        acknowledged and announced. If the block raises or the store fails, they are all dropped.
        """
        return _Change(Draft(self._state), ticket, self._commit, self._drop)

    def arrive(self, client: Client) -> None:
        self._end_arrangements(client, self.data.held_by(client.digests))
        self.admission.arrive(client)

    def leave(self, client: Client) -> None:
        self.admission.leave(client)
        if not self._closed:
            self._end_arrangements(client, [])

    def play(self, seat: int, move: Move, ticket: Ticket | None = None, *, due: int = 0) -> int:
        """Make a move, and return 0; or, if it is a little early, how many milliseconds to wait.

        With no ticket it is a bot's, which counts as made when it was `due` if the server is late.
        """
        if ticket is None:
            self._notice_stall()
        match = self._state.game_in_play()
        arrival, earliest = self.clock.now(), match.earliest(seat, move)
        # A bot names no time, here as in the lab: its move is made as soon as it is allowed.
        patient = ticket is not None and ticket.client.is_bot
        if earliest > arrival and (patient or earliest - arrival <= limits.MAX_EARLY_MS):
            return earliest - arrival
        at = arrival
        # With no deadline nothing can be late, and an early stamp would shorten the turn to come.
        if match.deadline is not None:
            if ticket is not None:
                at -= ticket.client.allowance
            elif due < match.deadline <= arrival:
                at = due
            at = max(at, min(earliest, arrival))
        with self.change(ticket):
            match.play_checked(seat, move, max(at, match.now), earliest)
        return 0

    def hold(self, milliseconds: int, retry: Callable[[], None]) -> None:
        """Keep a move that is a little early, to try it again when it is allowed."""
        if self._held_moves >= limits.HELD_MOVES:
            raise Refusal(shell_words("host.limits.held_moves"), "limit")

        def release() -> None:
            self._held_moves -= 1
            retry()

        self._held_moves += 1
        asyncio.get_running_loop().call_later(milliseconds / 1000, release)

    def last_instant(self, match: Match) -> int:
        """Now, but short of a deadline that is only waiting for a lagging player."""
        now = self.clock.now()
        return max(match.now, now if match.deadline is None else min(now, match.deadline - 1))

    def expire(self, lag: int = 0) -> None:
        """Act on any deadline that has passed, allowing for `lag` or the players' own."""
        match = self._state.match
        if match is None or match.deadline is None:
            return
        self._notice_stall()
        if self.clock.running:
            cutoff = self.clock.now() - max(lag, self._allowance(match))
            if match.deadline <= cutoff:
                with self.change():
                    while match.deadline is not None and match.deadline <= cutoff:
                        match.advance(match.deadline)

    def skip_time(self, milliseconds: int) -> None:
        """Let game time pass at once, with any deadline in it."""
        self.clock.run_from(self.clock.now() + milliseconds)
        self.expire()

    def live(self, message: Plain, sender: Client | None = None) -> None:
        """Pass on pointing or a reaction, from a client or else from a bot."""
        seat = message.get("seat")
        if type(seat) is not int or not 0 <= seat < len(self.data.seated):
            seat = None
        if seat is not None and sender is not None and not sender.may_play(seat):
            seat = None
        if "seat" in message:
            message["seat"] = seat
        pointing = message.get("kind") == "point"
        if not (pointing and is_hushed(self._state, seat)):
            self.broadcaster.relay(message, sender)
            if pointing and sender is not None and not sender.is_bot:
                self._bots.see({**message, "seat": seat})

    def end_wait(self, ticket: Ticket | None = None) -> None:
        """Go on from a countdown or a tip."""
        tip = self.countdown.tip
        self.countdown.cancel()
        with self.change(ticket) as draft:
            draft.data.paused = draft.data.stalled = False
            if tip is not None and tip.counts_down:
                draft.data.paused = True
                self.countdown.start(COUNTDOWN_SECONDS)

    def recover(self) -> None:
        """If the room has halted, try the store again. A running clock waits for the host."""
        self._notice_stall()
        if self._state.problem is not None:
            with self.change() as draft:
                timed = draft.match is not None and draft.match.deadline is not None
                draft.data.paused |= timed

    def readdress(self) -> None:
        """Announce a new link, as a new version. Whoever is here stays welcome."""
        if self.clients.present:
            with suppress(Refusal), self.change() as draft:
                remember(draft.data.guests, self.clients.devices())
        self.broadcaster.forget_room_info()
        self.admission.review()

    def close(self) -> None:
        """Stop everything that would go on by itself. What is stored stays."""
        self._closed = True
        self._alarm.cancel()
        self.countdown.cancel()
        self.broadcaster.close()
        self._bots.dismiss()

    def _end_arrangements(self, client: Client, returning: list[Player]) -> None:
        """An offer lasts while its page stays connected, and a cover while its player is gone."""
        offering = {None, *(one for one in self.clients.devices() if one != client.device)}
        offers = [one.id for one in self.data.players if one.offered_by not in offering]
        covers = [one.id for one in returning if one.id in self.data.covers]
        if offers or covers:
            with suppress(Refusal), self.change() as draft:
                for player_id in offers:
                    end_offer(draft.data.player(player_id))
                for player_id in covers:
                    del draft.data.covers[player_id]

    def _end_countdown(self) -> None:
        with suppress(Refusal):
            self.end_wait()

    def _notice_stall(self) -> None:
        """If the process stood still while a deadline ran, pause as of when it was last awake."""
        match = self._state.match
        if match is None or match.deadline is None or not self.clock.running:
            return
        date, instant = self._awake
        if self._calendar() - date > _STALL_SECONDS:
            with self.change() as draft:
                draft.data.paused = draft.data.stalled = True
                match.advance(max(match.now, min(instant, match.deadline - 1)))

    def _commit(self, draft: Draft, ticket: Ticket | None) -> None:
        state = self._state
        number, in_lobby = state.data.number, state.match is None
        try:
            if state.data.skipping and draft.changed_data is not None:
                draft.data.skipping = only_bots_play_on(draft.data, draft.match)
            self._journal.save(draft, None if ticket is None else ticket.receipt)
        except Exception as error:
            self._drop(error)
            raise
        if ticket is not None:
            ticket.acknowledge(state.version)
        self._announce(draft, in_lobby or state.data.number != number)

    def _drop(self, error: Exception) -> None:
        """Roll back. A store that has failed also halts the room, and becomes a refusal."""
        # Rebuilding a long game is dear, and rules that say no have changed nothing.
        is_foreseen = isinstance(error, Refusal | IllegalMove | SetupError | StoreError)
        if self._journal.has_unsaved_play or not is_foreseen:
            self._journal.revert()
            self._bots.follow_rollback()
        if isinstance(error, StoreError):
            problem = shell_words("host.faults.not_saved", cause=message_of(error))
            self._halt(problem)
            raise Refusal(problem, "unavailable") from None

    def _announce(self, draft: Draft, new_game: bool) -> None:
        self._set_clock(restart=new_game)
        if draft.changed_data is None:
            if not self._state.data.skipping or self.status == "over":
                self.broadcaster.send_state(self.clients.present)
            self._bots.wake()
        else:
            match = self._state.match
            if self._state.status != "paused":
                self.countdown.cancel()
            self.broadcaster.rewind(0 if new_game or match is None else len(match.events))
            self._announce_everything()
            self.admission.review()

    def _announce_everything(self) -> None:
        self.broadcaster.forget_room_info()
        self.broadcaster.send_state(self.clients.present)
        self.broadcaster.send_presence()
        self._bots.reseat()

    def _halt(self, problem: str) -> None:
        """Hold the game still until a change can be stored."""
        news, self._state.problem = self._state.problem is None, problem
        self._set_clock(restart=False)
        self.countdown.cancel()
        if news:
            _log.warning("room %s: %s", self.code, problem)
            # The version stays: a new one could not be stored, and a restart would take it back.
            self._announce_everything()

    def _allowance(self, match: Match) -> int:
        """How long a timeout waits: the most that a client or bot of a seat in play is allowed."""
        if self.data.skipping:
            return 0
        acting = match.rules.to_act(match.state)
        if match.deadline is not None and self._bots.is_due(acting, match.deadline):
            return limits.MAX_BOT_LAG_MS
        players = [one for one in self.clients.present if any(map(one.may_play, acting))]
        return max((client.allowance for client in players), default=0)

    def _set_clock(self, restart: bool) -> None:
        state, match = self._state, self._state.match
        self._alarm.cancel()
        if match is None or state.status != "playing":
            self.clock.stop_at(0 if match is None else match.now)
            if state.problem is not None:
                self._alarm.set(_RETRY_SECONDS)
            return
        if restart or not self.clock.running:
            self.clock.run_from(match.now)
        if match.deadline is not None:
            # It rings at the deadline, and then again when the players' allowance has run out.
            now = self.clock.now()
            self._awake, wait = (self._calendar(), now), match.deadline - now
            wait = wait if wait > 0 else wait + self._allowance(match)
            self._alarm.set(min(max(wait, 1), _PULSE_MS) / 1000)

    def _ring(self) -> None:
        try:
            self.recover()
            self.expire()
            self._set_clock(restart=False)
        except Refusal:
            pass  # The room has halted, and will ring again.
        except Exception:
            _log.exception("room %s: a timeout failed", self.code)
            self._halt(shell_words("host.faults.rules"))
