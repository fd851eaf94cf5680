"""A room in memory: its moves, its clock, and the order in which things happen.

A change is checked, stored and announced without yielding to the event loop. So the loop is the
room's queue: moves that arrive together are applied one after the other, and none is dropped.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from time import monotonic

from narrow_escape.core.match import Match
from narrow_escape.core.plain import Plain
from narrow_escape.core.rules import Move
from narrow_escape.rooms import limits
from narrow_escape.rooms.audience import Audience
from narrow_escape.rooms.bots import Bots
from narrow_escape.rooms.client import Client
from narrow_escape.rooms.clock import Clock
from narrow_escape.rooms.errors import Refusal, StoreError
from narrow_escape.rooms.ledger import Ledger
from narrow_escape.rooms.party import remember
from narrow_escape.rooms.sheet import Sheet
from narrow_escape.rooms.site import Site

_RETRY_SECONDS = 2
_log = logging.getLogger(__name__)


class Ticket:
    """A client's request, to be acknowledged once the change that it asks for is stored."""

    __slots__ = ("client", "id", "receipt")

    def __init__(self, client: Client, request_id: str, owner: object) -> None:
        self.client = client
        self.id = request_id
        self.receipt = f"{owner}:{request_id}"

    def acknowledge(self, version: int) -> None:
        self.client.tell("ack", id=self.id, version=version)


class Room:
    def __init__(self, ledger: Ledger, site: Site, clock: Clock | None = None) -> None:
        self.ledger = ledger
        self.site = site
        self.clock = clock or Clock()
        self.audience = Audience(ledger, self.clock, site)
        self.bots = Bots(self)
        self.used = monotonic()
        self.unanswered = 0
        self._held = 0
        self._timer: asyncio.TimerHandle | None = None
        self._set_clock(restart=True)
        self.bots.recast()

    def close(self) -> None:
        """Stop everything that would go on by itself. What is stored stays."""
        self._cancel_timer()
        self.bots.dismiss()

    def play(self, seat: int, move: Move, allowance: int, ticket: Ticket | None) -> int:
        """Make a move, and return 0; or, if it is a little early, how many milliseconds to wait."""
        match = self.ledger.game_in_play()
        arrival, earliest = self.clock.now(), match.earliest(seat, move)
        if 0 < earliest - arrival <= limits.MAX_EARLY_MS:
            return earliest - arrival
        # With no deadline nothing can be late, and an early stamp would shorten the turn to come.
        sent = arrival if match.deadline is None else arrival - allowance
        match.play(seat, move, max(match.now, sent, min(earliest, arrival)))
        self.commit(ticket)
        return 0

    def hold(self, milliseconds: int, retry: Callable[[], None]) -> None:
        """Keep a move that is a little early, to try it again when it is allowed."""
        if self._held >= limits.HELD_MOVES:
            raise Refusal("too many moves are waiting for their moment", "limit")

        def release() -> None:
            self._held -= 1
            retry()

        self._held += 1
        asyncio.get_running_loop().call_later(milliseconds / 1000, release)

    def allowance(self) -> int:
        """How long a timeout waits: the most that any client of a seat in play is allowed."""
        match = self.ledger.match
        if match is None or match.deadline is None:
            return 0
        acting = match.rules.to_act(match.state)
        players = [one for one in self.audience.clients if any(map(one.may_play, acting))]
        return max((client.allowance for client in players), default=0)

    def last_instant(self, match: Match) -> int:
        """Now, but short of a deadline that is only waiting for a lagging player."""
        now = self.clock.now()
        return max(match.now, now if match.deadline is None else min(now, match.deadline - 1))

    def expire(self, allowance: int) -> None:
        """Act on any deadline that passed more than `allowance` ago."""
        match = self.ledger.match
        if match is not None and match.deadline is not None and self.clock.running:
            cutoff = self.clock.now() - allowance
            if match.deadline <= cutoff:
                while match.deadline is not None and match.deadline <= cutoff:
                    match.advance(match.deadline)
                self.commit(None)

    def commit(
        self, ticket: Ticket | None, draft: Sheet | None = None, successor: Match | None = None
    ) -> None:
        """Store a change, as `Ledger.save` describes it, and only then let anyone hear of it."""
        ledger, audience = self.ledger, self.audience
        number, in_lobby = ledger.sheet.number, ledger.match is None
        try:
            ledger.save(None if ticket is None else ticket.receipt, draft, successor)
        except StoreError as error:
            trouble = f"nothing can be saved just now: {error}"
            self.halt(trouble)
            raise Refusal(trouble, "unavailable") from None
        if ticket is not None:
            ticket.acknowledge(ledger.version)
        new_game = in_lobby or ledger.sheet.number != number
        self._set_clock(restart=new_game)
        if draft is None:
            audience.send_state(audience.clients)
            self.bots.wake()
        else:
            audience.rewind(0 if new_game or ledger.match is None else len(ledger.match.events))
            self.redraw()

    def redraw(self) -> None:
        self.audience.redraw()
        self.audience.send_state(self.audience.clients)
        self.audience.send_presence()
        self.bots.recast()

    def readdress(self) -> None:
        """Announce a new link, as a new version. Whoever is here stays welcome."""
        if self.audience.clients:
            draft = self.ledger.sheet.draft()
            remember(draft.guests, self.audience.devices())
            with suppress(Refusal):
                self.commit(None, draft)
        self.audience.redraw()

    def halt(self, trouble: str) -> None:
        """Drop what was not stored, and hold the game still until something can be."""
        ledger = self.ledger
        ledger.revert()
        news, ledger.trouble = ledger.trouble is None, trouble
        self._set_clock(restart=False)
        if news:
            _log.warning("room %s: %s", ledger.code, trouble)
            # The version stays: a new one could not be stored, and a restart would take it back.
            self.redraw()

    def mend(self) -> None:
        """Try the store again. Where a clock was running, it is for the host to resume."""
        draft, match = self.ledger.sheet.draft(), self.ledger.match
        draft.paused = draft.paused or (match is not None and match.deadline is not None)
        self.commit(None, draft)

    def live(self, message: Plain, sender: Client | None) -> None:
        """Pass on pointing or a reaction, from a client or else from a bot."""
        seat = message.get("seat")
        if type(seat) is not int or not 0 <= seat < len(self.ledger.sheet.seated):
            seat = None
        if seat is not None and sender is not None and not sender.may_play(seat):
            seat = None
        if "seat" in message:
            message["seat"] = seat
        pointing = message.get("kind") == "point"
        if not (pointing and self._hushed(seat)):
            self.audience.relay(message, sender)
            if pointing and sender is not None:
                self.bots.see({**message, "seat": seat})

    def allied(self, seat: int | None, other: int) -> bool:
        """Whether a seat's pointing is meant for the other. A watcher's is meant for all."""
        teams = len(self.ledger.kit.teams) or 1
        return seat is None or seat % teams == other % teams

    def _hushed(self, pointer: int | None) -> bool:
        sheet, match = self.ledger.sheet, self.ledger.match
        acting = [] if match is None else match.rules.to_act(match.state)
        hushing = {sheet.seat_of(player) for player in sheet.players if player.hush}
        return any(seat != pointer and self.allied(pointer, seat) for seat in hushing & {*acting})

    def _set_clock(self, restart: bool) -> None:
        ledger, match = self.ledger, self.ledger.match
        self._cancel_timer()
        if match is None or ledger.status != "playing":
            self.clock.stop_at(0 if match is None else match.now)
            if ledger.trouble is not None:
                self._timer = asyncio.get_running_loop().call_later(_RETRY_SECONDS, self._ring)
            return
        if restart or not self.clock.running:
            self.clock.run_from(match.now)
        if match.deadline is not None:
            # It rings at the deadline, and then again when the players' allowance has run out.
            wait = match.deadline - self.clock.now()
            wait = wait if wait > 0 else wait + self.allowance()
            self._timer = asyncio.get_running_loop().call_later(max(wait, 1) / 1000, self._ring)

    def _ring(self) -> None:
        try:
            if self.ledger.trouble is not None:
                self.mend()
            else:
                self.expire(self.allowance())
                self._set_clock(restart=False)
        except Refusal:
            pass  # The room has halted, and will ring again.
        except Exception:
            _log.exception("room %s: a timeout failed", self.ledger.code)
            self.halt("the game's rules failed; the server's log says more")

    def _cancel_timer(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None
