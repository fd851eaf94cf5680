"""Temple Run as numbers. `docs/lab.md` lists them."""

from itertools import combinations
from typing import get_args

from narrow_escape.core.encoding import Encoding
from narrow_escape.core.match import Match
from narrow_escape.core.rules import Setup
from narrow_escape.games.temple_run.box import TOKENS, Components, Options
from narrow_escape.games.temple_run.moves import Boost, Reroll, Roll, Start, Steal, Stop
from narrow_escape.games.temple_run.state import Phase, Race

SPACES_SEEN = 24
MONKEY = 10
_PHASES: tuple[Phase, ...] = get_args(Phase)
_MARKS = bytes.maketrans(b".XRBM", bytes(range(5)))


class RaceEncoding(Encoding):
    def __init__(self, setup: Setup[Options, Components]) -> None:
        dice = setup.components.dice
        self._no_dice = [0] * dice
        actions = [
            Start(),
            Stop(),
            Boost(),
            Roll(),
            *(Reroll(some) for n in range(dice) for some in combinations(range(dice), n + 1)),
            *(Steal(seat, token) for seat in range(setup.players) for token in TOKENS),
        ]
        super().__init__(actions, size=4 + dice + SPACES_SEEN + 3 * setup.players)

    def observe(self, match: Match, seat: int) -> bytearray:
        race: Race = match.state  # Nothing in it is secret.
        tenths = 255 if match.deadline is None else min(255, (match.deadline - match.now) // 100)
        numbers = [_PHASES.index(race.phase), seat, race.boosted, tenths]
        numbers += [MONKEY if face == "monkey" else face for face in race.dice] or self._no_dice
        marks = race.path.marks
        here = (race.runners[seat] or race.monkey) % len(marks)
        # A path has at least twenty spaces before it repeats, so three laps are enough.
        numbers += (marks * 3)[here : here + SPACES_SEEN].encode().translate(_MARKS)
        for space, purse in zip(race.runners, race.tokens, strict=True):
            lead = 0 if space is None else space - race.monkey
            numbers += (min(255, lead), min(255, purse["resurrect"]), min(255, purse["boost"]))
        return bytearray(numbers)
