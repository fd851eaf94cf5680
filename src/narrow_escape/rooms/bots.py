"""Bots at a room's seats. They think off the event loop, and move after the delay that they ask."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING

from narrow_escape.core.bots import Bot, Level, Lookout, RandomBot
from narrow_escape.core.errors import IllegalMove
from narrow_escape.core.match import Match
from narrow_escape.core.plain import Plain
from narrow_escape.rooms.errors import Refusal

if TYPE_CHECKING:
    from narrow_escape.rooms.room import Room

# One thread, so that no bot is asked twice at once and the event loop has one rival at most.
_THINKER = ThreadPoolExecutor(1, "bots")
_LEAST_DELAY_SECONDS = 0.05
_POINTS_KEPT = 32
_PATIENCE = 5
_log = logging.getLogger(__name__)


@dataclass
class _Chair:
    seat: int
    level: Level
    bot: Bot
    decision: object = None
    """Marks the decision that the bot was last asked about."""
    live: list[Plain] = field(default_factory=list)
    task: asyncio.Task[None] | None = None

    def stop(self) -> None:
        if self.task is not None:
            self.task.cancel()


class Bots:
    def __init__(self, room: "Room") -> None:
        self._room = room
        self._chairs: dict[int, _Chair] = {}
        self._lookout: Lookout | None = None

    def dismiss(self) -> None:
        for chair in self._chairs.values():
            chair.stop()
        self._chairs, self._lookout = {}, None

    def recast(self) -> None:
        """Follow a change of the match, of the pause, or of who plays which seat."""
        ledger = self._room.ledger
        if self._lookout is not None and self._lookout.match is not ledger.match:
            self.dismiss()
        if ledger.match is None:
            return
        for seat, player in enumerate(ledger.sheet.seated):
            if seat in self._chairs and self._chairs[seat].level != player.bot:
                self._chairs.pop(seat).stop()
            if seat not in self._chairs and player.bot is not None:
                bot = ledger.kit.make_bot(player.bot, Random())
                self._chairs[seat] = _Chair(seat, player.bot, bot)
                self._lookout = self._lookout or Lookout(ledger.match)
        self.wake()

    def wake(self) -> None:
        """Ask each bot whose decision has changed."""
        if self._lookout is None:
            return
        match, playing = self._lookout.match, self._room.ledger.status == "playing"
        acting = match.rules.to_act(match.state)
        for seat, chair in self._chairs.items():
            decision = (match.prompt(seat), seat in acting) if playing else None
            if decision != chair.decision:
                chair.decision, chair.live = decision, []
                self._ask(chair)

    def see(self, point: Plain) -> None:
        """A person pointed. A rival's pointing must not restart a bot's delay."""
        for seat, chair in self._chairs.items():
            if self._room.allied(point["seat"], seat):
                chair.live = [*chair.live, point][-_POINTS_KEPT:]
                self._ask(chair)

    def _ask(self, chair: _Chair) -> None:
        chair.stop()
        if chair.decision is not None and self._lookout is not None:
            chair.task = asyncio.create_task(self._attend(chair, self._lookout))

    async def _attend(self, chair: _Chair, lookout: Lookout) -> None:
        """Runs until the bot has nothing to do, or is cancelled because its decision changed."""
        failures = 0
        while failures < 2 * _PATIENCE:
            # A bot that keeps failing must not stall the table.
            bot = chair.bot if failures < _PATIENCE else RandomBot(Random())
            try:
                if not await self._take_turn(chair, bot, lookout):
                    return
            except Refusal:
                return
            except IllegalMove as error:
                _log.info("a bot's move was refused: %s", error)
                failures += 1
            except Exception:
                _log.exception("a bot failed")
                failures += 1

    async def _take_turn(self, chair: _Chair, bot: Bot, lookout: Lookout) -> bool:
        loop, seated = asyncio.get_running_loop(), self._room.ledger.sheet.seated
        people = frozenset(seat for seat, player in enumerate(seated) if player.bot is None)
        asked, sight = loop.time(), lookout.sight(chair.seat, people, chair.live)
        decision = await loop.run_in_executor(_THINKER, bot.decide, sight)
        if decision is None or (decision.move is None and decision.live is None):
            return False
        await asyncio.sleep(max(asked + decision.delay / 1000 - loop.time(), _LEAST_DELAY_SECONDS))
        if decision.live is not None:
            message = {**decision.live, "type": "live", "seat": chair.seat}
            chair.live = [*chair.live, message][-_POINTS_KEPT:]
            self._room.live(message, None)
        if decision.move is not None:
            await self._move(chair, lookout.match, decision.move)
        return True

    async def _move(self, chair: _Chair, match: Match, data: Plain) -> None:
        room, move = self._room, match.read_move(data)
        wait = match.earliest(chair.seat, move) - room.clock.now()
        while True:
            await asyncio.sleep(max(wait, 0) / 1000)
            wait = room.play(chair.seat, move, 0, None)
            if not wait:
                break
        # If the move changed the bot's decision, this task has been cancelled: let that land.
        await asyncio.sleep(0)
