"""The guest's seat in one game: getting its sight, asking its bot, and pacing the moves."""

import asyncio
from collections.abc import Callable
from copy import deepcopy
from functools import partial
from random import Random

from narrow_escape.core.bots import Bot, Decision, Level, RandomBot, Sight
from narrow_escape.core.integers import with_ints
from narrow_escape.core.plain import Plain, plain, to_json
from narrow_escape.games import KITS
from narrow_escape.lab.entrants import Entrant
from narrow_escape.lab.faults import Fault, Guarded
from narrow_escape.lab.guest.line import Line
from narrow_escape.lab.guest.thinker import Thinker
from narrow_escape.rooms import limits

PATIENCE_SECONDS = 30
_BREATH_SECONDS = 0.06
"""Before each look, which keeps a bot with no delays within the room's limit on messages."""
_RETRY_SECONDS = 1
_SHARE_OF_CLOCK = 0.25
_POINTS_KEPT = 32


class Seat:
    def __init__(
        self, entrant: Entrant, number: int, setup: Plain, complain: Callable[[str], None]
    ) -> None:
        self.number = number
        self.live: list[Plain] = []
        self._entrant = entrant
        self._setup = setup
        self._complain = complain
        self._events: list[Plain] = []
        self._seen: Plain = {"mark": "0", "people": [], "side": []}
        self._thinker = Thinker()
        self._begin_afresh()

    def leave(self) -> None:
        self._thinker.dismiss()

    def hears(self, message: Plain) -> bool:
        """Take in a `live` message, if it is a person's pointing that is meant for this seat."""
        pointer = message.get("seat")
        ours = pointer in self._seen["people"] and pointer in self._seen["side"]
        if message.get("kind") != "point" or not (ours or pointer is None):
            return False
        self.live = [*self.live, {**message, "seat": pointer}][-_POINTS_KEPT:]
        return True

    async def attend(self, line: Line) -> None:
        """Runs until the bot has nothing to do, or is cancelled because its decision changed."""
        while True:
            asked = asyncio.get_running_loop().time()
            await asyncio.sleep(_BREATH_SECONDS)
            sight = await self._look(line)
            if not sight.legal:
                return
            usual = self._usual_decision(sight)
            # Such as who goes next, or what happened in the living room.
            if usual is None and sight.people:
                return
            try:
                decision = await self._decide(sight)
                await self._carry_out(line, decision, asked, self._pace(sight, usual))
            except Fault as fault:
                self._complain(str(fault))
                await self._make_do(line, sight, asked, self._pace(sight, usual))

    def _begin_afresh(self) -> None:
        self._bot: Bot | None = None
        self._pacer = self._built_in("expert")

    def _built_in(self, level: Level) -> Bot:
        kit = KITS.get(self._setup["game"])
        return RandomBot(Random()) if kit is None else kit.make_bot(level, Random())

    async def _look(self, line: Line) -> Sight:
        while True:
            reply = await line.ask("sight", seat=self.number, after=self._seen["mark"])
            if reply["type"] == "refused":
                await asyncio.sleep(_RETRY_SECONDS)
                continue
            seen = self._seen = reply["answer"]
            if seen["first"] < len(self._events):
                self._begin_afresh()  # After an undo, a bot's memory would be of another game.
            self._events[seen["first"] :] = seen["events"]
            if not seen["more"]:
                return Sight(
                    seat=self.number,
                    view=seen["view"],
                    legal=seen["legal"],
                    events=tuple(self._events),
                    setup=self._setup,
                    people=frozenset(seen["people"]),
                    live=tuple(self.live),
                )

    def _usual_decision(self, sight: Sight) -> Decision | None:
        """What the game's own bot would do, which knows how long people need to follow."""
        wanted = self._seen["watched"] or sight.people
        return self._pacer.decide(sight) if wanted else None

    def _pace(self, sight: Sight, usual: Decision | None) -> float:
        """The least delay. It never uses up a clock."""
        if usual is None or not self._seen["watched"]:
            return 0
        deadline: int | None = sight.view["deadline"]
        if deadline is None:
            return usual.delay
        return min(usual.delay, _SHARE_OF_CLOCK * (deadline - int(sight.view["now"])))

    async def _decide(self, sight: Sight) -> Decision:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                decision = await self._thinker.run(partial(self._ask_bot, sight))
        except TimeoutError:
            self._thinker.dismiss()
            self._thinker, self._bot = Thinker(), None
            raise Fault(self.number, f"gave no answer in {PATIENCE_SECONDS} seconds") from None
        if decision is None or (decision.move is None and decision.live is None):
            await asyncio.sleep(PATIENCE_SECONDS)
            raise Fault(self.number, f"made no move in {PATIENCE_SECONDS} seconds")
        return decision

    def _ask_bot(self, sight: Sight) -> Decision | None:
        level = self._entrant.level
        bot = self._bot
        if bot is None:
            bot = self._built_in(level) if level else Guarded(self._entrant.maker(), self.number)
            self._bot = bot
        return bot.decide(deepcopy(sight))  # It may change what it is given.

    async def _carry_out(self, line: Line, decision: Decision, asked: float, pace: float) -> None:
        move, live = self._as_json(decision.move), self._as_json(decision.live)
        due = asked + max(decision.delay, pace) / 1000
        await asyncio.sleep(due - asyncio.get_running_loop().time())
        if live is not None:
            message = {**live, "type": "live", "seat": self.number}
            self.live = [*self.live, message][-_POINTS_KEPT:]
            await line.send(message)
        if move is not None:
            reply = await line.ask("move", seat=self.number, move=move, prompt=self._seen["prompt"])
            if reply["type"] == "refused":
                # If the game has only moved on, the news of that cancels this task first.
                await asyncio.sleep(_BREATH_SECONDS)
                if reply["code"] == "illegal":
                    raise Fault(self.number, f"made an illegal move: {reply['reason']}")
                await asyncio.sleep(_RETRY_SECONDS)

    async def _make_do(self, line: Line, sight: Sight, asked: float, pace: float) -> None:
        """A bot that fails must not stall the table."""
        decision = self._built_in("random").decide(sight)
        try:
            await self._carry_out(line, decision or Decision(), asked, pace)
        except Fault:
            await asyncio.sleep(_RETRY_SECONDS)

    def _as_json(self, answer: Plain | None) -> Plain | None:
        try:
            sendable: Plain | None = plain(with_ints(answer))
        except (TypeError, ValueError, RecursionError, NotImplementedError):
            raise Fault(self.number, "returned a move or message that is not JSON") from None
        if len(to_json(sendable)) > limits.MESSAGE_BYTES // 2:
            raise Fault(self.number, "returned a move or message that is too large to send")
        return sendable
