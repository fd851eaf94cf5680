"""Temple Run as numbers. `docs/lab.md` lists them."""

from itertools import combinations
from typing import get_args

from narrow_escape.core.encoding import Encoding
from narrow_escape.core.match import Match
from narrow_escape.core.rules import Setup
from narrow_escape.games.temple_run.box import TOKENS, Components, Options
from narrow_escape.games.temple_run.moves import Boost, Reroll, Roll, Start, Steal, Stop
from narrow_escape.games.temple_run.state import Phase
from narrow_escape.games.temple_run.view import look

SPACES_SEEN = 24
MONKEY = 10
_PHASES: tuple[Phase, ...] = get_args(Phase)
_MARKS = bytes.maketrans(b".XRBM", bytes(range(5)))


class RaceEncoding(Encoding):
    def __init__(self, setup: Setup[Options, Components]) -> None:
        self._dice = dice = setup.components.dice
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
        view = look(match.state)
        tenths = 255 if match.deadline is None else min(255, (match.deadline - match.now) // 100)
        numbers = bytearray([_PHASES.index(view.phase), seat, view.boosted, tenths])
        numbers.extend(
            [MONKEY if face == "monkey" else face for face in view.dice] or bytes(self._dice)
        )
        here = (view.runners[seat] or view.monkey) - view.path.first
        ahead = (view.path.spaces + view.path.ahead)[max(0, here) :][:SPACES_SEEN]
        numbers += ahead.ljust(SPACES_SEEN, ".").encode().translate(_MARKS)
        for space, purse in zip(view.runners, view.tokens, strict=True):
            lead = 0 if space is None else space - view.monkey
            numbers.extend([min(255, n) for n in (lead, purse["resurrect"], purse["boost"])])
        return numbers
