"""Bots at a room's seats. They think on a worker, and move after the delay that they ask."""

import asyncio
import logging
from dataclasses import dataclass, field
from functools import partial
from random import Random
from time import monotonic
from typing import Protocol

from narrow_escape.core.bots import LEAST_DELAY_MS, Bot, Decision, Level, Lookout, RandomBot, Sight
from narrow_escape.core.errors import IllegalMove
from narrow_escape.core.plain import Plain
from narrow_escape.core.rules import Move
from narrow_escape.rooms.clock import Clock
from narrow_escape.rooms.environment import Worker
from narrow_escape.rooms.errors import Refusal
from narrow_escape.rooms.model.pointing import is_meant_for
from narrow_escape.rooms.model.state import RoomState

_POINTS_KEPT = 32
_PATIENCE = 5
_BUSY_SECONDS = 0.05
"""A wait for the worker after which thinking deeply would make other bots miss their deadlines."""
_log = logging.getLogger(__name__)


class Actions(Protocol):
    """What a bot can do in its room."""

    def play(self, seat: int, move: Move, *, due: int) -> int: ...

    def live(self, message: Plain) -> None: ...

    def skip_time(self, milliseconds: int) -> None: ...


@dataclass
class _BotSeat:
    seat: int
    level: Level
    bot: Bot
    hurried: Bot
    """Decides in its place when the worker is busy, or the room is skipping to the end."""
    decision: object = None
    """Marks the decision that the bot was last asked about."""
    due: int = 0
    """The game time at which it would act if the server were never late."""
    live: list[Plain] = field(default_factory=list)
    task: asyncio.Task[None] | None = None

    def stop(self) -> None:
        if self.task is not None:
            self.task.cancel()


class Bots:
    def __init__(self, state: RoomState, clock: Clock, worker: Worker, room: Actions) -> None:
        self._state = state
        self._clock = clock
        self._worker = worker
        self._room = room
        self._seats: dict[int, _BotSeat] = {}
        self._lookout: Lookout | None = None

    def dismiss(self) -> None:
        for bot_seat in self._seats.values():
            bot_seat.stop()
        self._seats, self._lookout = {}, None

    def reseat(self) -> None:
        """Follow a change of the match, of the pause, or of who plays which seat."""
        state = self._state
        if self._lookout is not None and self._lookout.match is not state.match:
            self.dismiss()
        if state.match is None:
            return
        for seat, player in enumerate(state.data.seated):
            # Someone who is out may still have chores, such as rolling for a monkey.
            level = None if player.outside else player.bot
            level = level or ("normal" if state.data.skipping else None)
            if seat in self._seats and self._seats[seat].level != level:
                self._seats.pop(seat).stop()
            if seat not in self._seats and level is not None:
                bot = state.kit.make_bot(level, Random())
                hurried = state.kit.make_bot("normal", Random()) if level == "expert" else bot
                self._seats[seat] = _BotSeat(seat, level, bot, hurried)
                self._lookout = self._lookout or Lookout(state.match)
        self.wake()

    def follow_rollback(self) -> None:
        """The match was rebuilt as the bots last saw it, so they carry on with the new one."""
        if self._lookout is not None and self._state.match is not None:
            self._lookout = Lookout(self._state.match)

    def wake(self) -> None:
        """Ask each bot whose decision has changed."""
        if self._lookout is None:
            return
        match, playing = self._lookout.match, self._state.status == "playing"
        acting, skipping = match.rules.to_act(match.state), self._state.data.skipping
        for seat, bot_seat in self._seats.items():
            decision = (match.prompt(seat), seat in acting, skipping) if playing else None
            if decision != bot_seat.decision:
                bot_seat.decision, bot_seat.live = decision, []
                self._ask(bot_seat)

    def is_due(self, seats: list[int], deadline: int) -> bool:
        """Whether a bot at one of these seats is yet to act, and means to before the deadline."""
        return any(
            one.seat in seats
            and one.due < deadline
            and one.task is not None
            and not one.task.done()
            for one in self._seats.values()
        )

    def see(self, point: Plain) -> None:
        """A person pointed. A rival's pointing must not restart a bot's delay."""
        for seat, bot_seat in self._seats.items():
            if is_meant_for(self._state.kit, point["seat"], seat):
                bot_seat.live = [*bot_seat.live, point][-_POINTS_KEPT:]
                self._ask(bot_seat)

    def _ask(self, bot_seat: _BotSeat) -> None:
        bot_seat.stop()
        if bot_seat.decision is not None and self._state.match is not None:
            bot_seat.due = self._state.match.now
            bot_seat.task = asyncio.create_task(self._attend(bot_seat))

    async def _attend(self, bot_seat: _BotSeat) -> None:
        """Runs until the bot has nothing to do, or is cancelled because its decision changed."""
        failures = 0
        while self._lookout is not None and failures < 2 * _PATIENCE:
            # A bot that keeps failing must not stall the table.
            bot = bot_seat.bot if failures < _PATIENCE else RandomBot(Random())
            try:
                if not await self._take_turn(bot_seat, bot, self._lookout):
                    return
            except Refusal:
                return
            except IllegalMove as error:
                _log.info("a bot's move was refused: %s", error)
                failures += 1
            except Exception:
                _log.exception("a bot failed")
                failures += 1

    async def _take_turn(self, bot_seat: _BotSeat, bot: Bot, lookout: Lookout) -> bool:
        loop, seated = asyncio.get_running_loop(), self._state.data.seated
        people = frozenset(seat for seat, player in enumerate(seated) if player.bot is None)
        asked, sight = loop.time(), lookout.sight(bot_seat.seat, people, bot_seat.live)
        hurried = bot_seat.hurried if bot is bot_seat.bot else bot
        bot = hurried if self._state.data.skipping else bot
        decision = await self._worker.run(partial(_decide, bot, hurried, sight, monotonic()))
        if decision is None or (decision.move is None and decision.live is None):
            return False
        bot_seat.due += decision.delay
        await self._wait(max(asked + decision.delay / 1000 - loop.time(), LEAST_DELAY_MS / 1000))
        if decision.live is not None:
            message = {**decision.live, "type": "live", "seat": bot_seat.seat}
            bot_seat.live = [*bot_seat.live, message][-_POINTS_KEPT:]
            self._room.live(message)
        if decision.move is not None:
            await self._move(bot_seat, decision.move)
        return True

    async def _move(self, bot_seat: _BotSeat, data: Plain) -> None:
        match = self._state.game_in_play()
        move = match.read_move(data)
        wait = match.earliest(bot_seat.seat, move) - self._clock.now()
        while True:
            await self._wait(max(wait, 0) / 1000)
            wait = self._room.play(bot_seat.seat, move, due=bot_seat.due)
            if not wait:
                break
        # If the move changed the bot's decision, this task has been cancelled: let that land.
        await asyncio.sleep(0)

    async def _wait(self, seconds: float) -> None:
        if self._state.data.skipping:
            self._room.skip_time(round(seconds * 1000))
            seconds = 0
        await asyncio.sleep(seconds)


def _decide(bot: Bot, hurried: Bot, sight: Sight, asked: float) -> Decision | None:
    return (hurried if monotonic() - asked > _BUSY_SECONDS else bot).decide(sight)
