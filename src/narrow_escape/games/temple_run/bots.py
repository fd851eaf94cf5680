"""Runners that play by themselves, against the same clock as people."""

from collections.abc import Callable
from math import exp
from random import Random

from msgspec import Struct

from narrow_escape.core.bots import Bot, Decision, Level, RandomBot, Sight
from narrow_escape.core.floats import total
from narrow_escape.core.plain import Plain
from narrow_escape.games.temple_run import turn
from narrow_escape.games.temple_run.foresight import after_stopping, scratch
from narrow_escape.games.temple_run.imagine import race_in
from narrow_escape.games.temple_run.odds import Planner, Tally
from narrow_escape.games.temple_run.state import Race

_BREATHER = 3500
"""Milliseconds before an untimed move, so that people see the last turn end."""
_PRESS = 450
"""From seeing the dice to pressing the idol."""
_MARGIN = 300
"""Left unused before the deadline, since a server may be a little late in waking a bot."""

Judge = Callable[[Race, int], float]


def chance_to_win(race: Race, seat: int) -> float:
    """An estimate: each runner's share of the time that they can all be expected to last."""
    if race.winner is not None:
        return float(race.winner == seat)
    lives = [_life(race, runner) for runner in range(len(race.runners))]
    return lives[seat] / total(lives)


def _life(race: Race, seat: int) -> float:
    space, purse = race.runners[seat], race.tokens[seat]
    if space is None:
        return 0.0
    lead = space - race.monkey + 2 * min(purse["boost"], 3)
    behind = max(other for other in race.runners if other is not None) - space
    # Rough chances of going out in a round, tuned by play.
    to_the_monkey = 0.5 * exp(-lead / 3)
    to_its_jump = 0.02 * exp(min(behind, 60) / 10)
    to_an_obstacle = 0.06 / (1 + purse["resurrect"])
    return 1 / (to_the_monkey + to_its_jump + to_an_obstacle)


def _own_safety(race: Race, seat: int) -> float:
    """Get far, keep tokens, stay alive; and never mind the others."""
    space, purse = race.runners[seat], race.tokens[seat]
    return -20.0 if space is None else space - race.monkey + 5 * purse["resurrect"] + purse["boost"]


def _survival(race: Race, seat: int) -> float:
    """Stay alive, and run only when the monkey is close."""
    space, purse = race.runners[seat], race.tokens[seat]
    return 0.0 if space is None else 1 + purse["resurrect"] / 2 + min(space - race.monkey, 8) / 10


class Style(Struct, frozen=True):
    judge: Judge
    foresight: int
    """How many throws it plans ahead."""
    patience: int
    """The most rerolls that it makes in a turn."""
    pace: int
    """Milliseconds from one throw to the next."""
    miscounts: float
    """How often it counts one space too few."""


_STYLES: dict[Level, Style] = {
    "easy": Style(_survival, foresight=1, patience=3, pace=2200, miscounts=0.25),
    "normal": Style(_own_safety, foresight=1, patience=3, pace=1600, miscounts=0.08),
    "expert": Style(chance_to_win, foresight=14, patience=14, pace=900, miscounts=0),
}


def make_bot(level: Level, random: Random) -> Bot:
    return RandomBot(random) if level == "random" else Runner(_STYLES[level], random)


class Runner:
    def __init__(self, style: Style, random: Random) -> None:
        self._style = style
        self._random = random
        self._turn: tuple[object, ...] = ()
        self._planner: Planner | None = None

    def decide(self, sight: Sight) -> Decision | None:
        if not sight.legal:
            return None
        race = race_in(sight)
        if race.phase == "rolling":
            return self._throw_or_stop(race, sight)
        if race.phase == "steal":
            return Decision(max(sight.legal, key=lambda move: self._loot(race, move)), _BREATHER)
        if race.phase == "ready":
            boost = {"do": "boost"} in sight.legal and self._boost_pays(race, sight.view)
            return Decision({"do": "boost" if boost else "start"}, _BREATHER)
        return Decision({"do": "roll"}, _BREATHER)

    def _throw_or_stop(self, race: Race, sight: Sight) -> Decision:
        style, view = self._style, sight.view
        this_turn = (view["round"], race.turn, race.boosted)
        if self._planner is None or self._turn != this_turn:
            self._turn, self._planner = this_turn, self._plan(race)
        wait = max(style.pace, view["next_throw"] - view["now"])
        left = None if view["deadline"] is None else view["deadline"] - view["now"]
        rerolls = min(self._rerolls(race, left), style.patience - _rerolls_made(sight))
        if thrown := self._planner.choose(race.dice, max(0, rerolls)):
            return Decision({"do": "reroll", "dice": list(thrown)}, wait)
        look = style.pace if left is None else min(style.pace, max(0, left - _MARGIN))
        return Decision({"do": "stop"}, look)

    def _rerolls(self, race: Race, time_left: int | None) -> int:
        """How many more throws it has the time, and the mind, to plan for."""
        if time_left is None:
            return self._style.foresight
        each = max(self._style.pace, race.throw_time)
        return max(0, min(self._style.foresight, (time_left - _PRESS - _MARGIN) // each))

    def _plan(self, race: Race) -> Planner:
        slip = int(self._random.random() < self._style.miscounts)

        def worth(tally: Tally) -> float:
            counted = Tally(max(0, tally.symbols - slip), tally.monkeys)
            after, _ = after_stopping(race, counted)
            if after.phase == "steal":
                loot = [{"seat": seat, "token": token} for seat, token in turn.loot(after)]
                return max(self._loot(after, move) for move in loot)
            return self._style.judge(after, race.turn)

        return Planner(race.box.die, race.box.dice, worth)

    def _loot(self, race: Race, move: Plain) -> float:
        after, moment, _ = scratch(race)
        turn.steal(after, move["seat"], move["token"], moment)
        return self._style.judge(after, race.turn)

    def _boost_pays(self, race: Race, view: Plain) -> bool:
        boosted, moment, _ = scratch(race)
        turn.boost(boosted, moment)
        rerolls = self._rerolls(race, view["time_limit"])
        return self._plan(boosted).opening_worth(rerolls) > self._plan(race).opening_worth(rerolls)


def _rerolls_made(sight: Sight) -> int:
    throws = 0
    for event in reversed(sight.events):
        if event["kind"] == "started":
            break
        throws += event["kind"] == "threw"
    return throws - 1
