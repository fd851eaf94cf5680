"""Dinosaur Escape as numbers. `docs/lab.md` lists them. Remembering is left to the agent."""

from collections.abc import Hashable
from itertools import combinations, permutations
from typing import get_args

from narrow_escape.core.encoding import Encoding
from narrow_escape.core.match import Match
from narrow_escape.core.rules import Move, Setup
from narrow_escape.games.dinosaur_escape.box import SPECIES, T_REX, Components, Options
from narrow_escape.games.dinosaur_escape.moves import Flip, Regroup, Roll, Walk
from narrow_escape.games.dinosaur_escape.state import Phase
from narrow_escape.games.dinosaur_escape.view import look

_PHASES: tuple[Phase, ...] = get_args(Phase)
_FERNS = {name: code for code, name in enumerate(("covered", "gone", *SPECIES, T_REX))}
_ANYTHING_ELSE = len(_FERNS)


class ValleyEncoding(Encoding):
    def __init__(self, setup: Setup[Options, Components]) -> None:
        box = setup.components
        actions = [
            Roll(),
            *(walk for species in SPECIES for walk in (Walk(species, 1), Walk(species, -1))),
            *map(Flip, range(len(box.ferns))),
            *(
                Regroup(dict(zip(movers, spaces, strict=True)))
                for count in (3, 2, 1)
                for movers in combinations(SPECIES, count)
                for spaces in permutations(box.starts, count)
            ),
        ]
        super().__init__(actions, size=3 + len(SPECIES) + len(box.ferns))

    def key(self, move: Move) -> Hashable:
        return frozenset(move.spaces.items()) if isinstance(move, Regroup) else move

    def observe(self, match: Match, seat: int) -> bytearray:
        view = look(match.state)
        return bytearray(
            [
                _PHASES.index(view.phase),
                view.die if isinstance(view.die, int) else 0,
                view.volcano,
                *[0 if space is None else space + 1 for space in view.movers.values()],
                *[_FERNS.get(fern, _ANYTHING_ELSE) for fern in view.ferns],
            ]
        )
