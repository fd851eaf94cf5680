"""Choosing moves that save turns, since every turn risks a volcano.

Searching takes the same number of flips in any order. What can be saved is the second visit to a
dinosaur that was found while its mover was elsewhere. So the planner herds the movers whose
dinosaurs are still lost into one habitat, searches it, and leads them on to the next.
"""

from collections import Counter
from functools import lru_cache
from itertools import permutations

from narrow_escape.core.bots import Sight
from narrow_escape.core.floats import total
from narrow_escape.core.plain import Plain
from narrow_escape.games.dinosaur_escape.box import T_REX
from narrow_escape.games.dinosaur_escape.memory import Memory

Movers = dict[str, int]

# Weights, in turns, tuned by simulation on the default board.
_FADE = 0.7  # How much less each later flip of a search counts, as the movers will have moved.
_STRAY = 0.3  # For each roll that a mover is from where its dinosaur may turn up.
_FETCH = 0.3  # For each roll that a mover is from where its dinosaur is known to be.
_RESCUE = 0.3  # For a rescue that can be made at once.


@lru_cache(maxsize=32)
def rolls_to(habitat: str, path: tuple[str, ...], numbers: tuple[int, ...]) -> tuple[float, ...]:
    """For each space, the expected number of rolls that a mover needs to stand in the habitat."""
    loop = len(path)
    rolls = [0.0] * loop
    for _ in range(20):
        for space in range(loop):
            if path[space] != habitat:
                best = [min(rolls[(space + n) % loop], rolls[(space - n) % loop]) for n in numbers]
                rolls[space] = 1 + total(best) / len(best)
    return tuple(rolls)


class Planner:
    """Plans one decision from what a player remembers."""

    def __init__(self, sight: Sight, memory: Memory) -> None:
        box, level = sight.setup["components"], sight.setup["options"]["level"]
        die = box["hard_die" if level == "hard" else "die"]
        numbers = tuple(face for face in die if face != "volcano")
        self.path: tuple[str, ...] = tuple(box["path"])
        self.habitats: list[str] = list(box["ferns"])
        self.memory = memory
        self.tokens_stay_up = level == "beginner"
        self.movers: Movers = {
            species: space for species, space in sight.view["movers"].items() if space is not None
        }
        self.found = {
            species: fern
            for species in self.movers
            if (fern := memory.fern_of(species)) is not None
        }
        self._die = sight.view["die"]
        self._lost = [species for species in self.movers if species not in self.found]
        self._unseen = Counter(self.habitats[fern] for fern in memory.unseen)
        self._rolls = {
            habitat: rolls_to(habitat, self.path, numbers) for habitat in set(self.habitats)
        }

    def after(self, move: Plain) -> Movers:
        """Where the movers stand after a walk or a regrouping."""
        if move["do"] == "regroup":
            return dict(move["spaces"])
        space = self.movers[move["dinosaur"]] + move["direction"] * self._die
        return self.movers | {move["dinosaur"]: space % len(self.path)}

    def rescues(self, movers: Movers) -> list[int]:
        """The ferns that are known to hide a dinosaur whose mover is in their habitat."""
        return [
            fern
            for species, fern in self.found.items()
            if self.path[movers[species]] == self.habitats[fern]
        ]

    def best_placing(self, moves: list[Plain]) -> Plain:
        """The best of some walks or regroupings; of equals, the first."""
        return min(moves, key=lambda move: self._waste(self.after(move)))

    def best_fern(self, ferns: list[int]) -> int:
        """A sure rescue, or else the best place to search, or else anything but the T-Rex."""
        rescues = self.rescues(self.movers)
        searches = self._searches(self.movers)

        def rank(fern: int) -> tuple[int, float]:
            if fern in rescues:
                return 0, 0
            if fern in self.memory.tokens:
                return 2, self.memory.tokens[fern] == T_REX
            return 1 if self._lost else 3, searches.get(self.habitats[fern], 0)

        return min(ferns, key=rank)

    def _waste(self, movers: Movers) -> float:
        """An estimate of the turns that will be wasted with the movers placed so."""
        fetching = total(
            self._rolls[self.habitats[fern]][movers[species]]
            for species, fern in self.found.items()
        )
        searching = min(self._searches(movers).values(), default=0)
        return searching + _FETCH * fetching - _RESCUE * bool(self.rescues(movers))

    def _searches(self, movers: Movers) -> dict[str, float]:
        """For each habitat, the waste of the best order of searching that begins there."""
        if not self._lost:
            return {}
        misses = {}
        for habitat in self._unseen:
            away = [self._rolls[habitat][movers[species]] for species in self._lost]
            misses[habitat] = total(1 + _STRAY * rolls for rolls in away if rolls)
        best: dict[str, float] = {}
        for order in permutations(self._unseen):
            waste, weight = 0.0, 1 / len(self.memory.unseen)
            for habitat in order:
                fade = _FADE ** self._unseen[habitat]
                waste += misses[habitat] * weight * (1 - fade) / (1 - _FADE)
                weight *= fade
            if order:
                best[order[0]] = min(waste, best.get(order[0], waste))
        return best
