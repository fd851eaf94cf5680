"""The exact arithmetic of the dice."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations
from math import comb
from typing import NamedTuple

from narrow_escape.core.floats import total
from narrow_escape.games.temple_run.box import Face

_MONKEY = -1
_MAX_HANDS = 400
_REMEMBERED_HANDS = 2048
Hand = tuple[int, ...]
"""Faces in ascending order, with -1 for a monkey."""


class Tally(NamedTuple):
    symbols: int
    monkeys: int


def tally_of(faces: Iterable[Face]) -> Tally:
    return _tally(_hand(faces))


def chances(die: Sequence[Face], kept: Tally, thrown: int) -> dict[Tally, float]:
    """How likely each tally is when so many dice are thrown beside those kept."""
    sides = Counter(tally_of([face]) for face in die)
    ways = {kept: 1}
    for _ in range(thrown):
        before, ways = ways, defaultdict(int)
        for (symbols, monkeys), count in before.items():
            for side, copies in sides.items():
                ways[Tally(symbols + side.symbols, monkeys + side.monkeys)] += count * copies
    return {tally: count / len(die) ** thrown for tally, count in ways.items()}


class Planner:
    """Chooses the rerolls that make the expected worth of the final dice greatest."""

    def __init__(self, die: Sequence[Face], dice: int, worth: Callable[[Tally], float]) -> None:
        self._die = die
        self._dice = dice
        self._sides = _hand(die)
        self._worth = cache(worth)
        self._expected: dict[tuple[Hand, int], float] = {}
        self._best: dict[tuple[Hand, int], float] = {}
        # Dice with many different faces have too many hands to plan beyond one throw.
        self._far_sighted = comb(dice + len(set(die)), dice) <= _MAX_HANDS

    def opening_worth(self, rerolls: int) -> float:
        """What a turn is worth before its first throw."""
        return self._expect((), rerolls if self._far_sighted else 0)

    def choose(self, dice: Sequence[Face], rerolls: int) -> tuple[int, ...]:
        """The dice to throw, or none to stop, with time for so many more throws."""
        best: tuple[int, ...] = ()
        most = self._worth(tally_of(dice))
        for thrown in _picks(dice) if rerolls else ():
            kept = _hand(face for die, face in enumerate(dice) if die not in thrown)
            worth = self._expect(kept, rerolls - 1 if self._far_sighted else 0)
            if worth > most + 1e-9:
                best, most = thrown, worth
        return best

    def _expect(self, kept: Hand, rerolls: int) -> float:
        """The worth of throwing the other dice, with so many rerolls to follow."""
        key = (kept, rerolls)
        worth = self._expected.get(key)
        if worth is None:
            if len(kept) == self._dice:
                worth = self._keep_best(kept, rerolls - 1) if rerolls else self._worth(_tally(kept))
            elif self._far_sighted:
                worth = 0.0
                for hand, chance in _with_one_more(kept, self._sides):
                    worth += chance * self._expect(hand, rerolls)
            else:
                outcomes = chances(self._die, _tally(kept), self._dice - len(kept))
                worth = total(chance * self._worth(tally) for tally, chance in outcomes.items())
            self._expected[key] = worth
        return worth

    def _keep_best(self, hand: Hand, rerolls: int) -> float:
        """The worth of keeping the best part of a hand, which includes its monkeys."""
        key = (hand, rerolls)
        worth = self._best.get(key)
        if worth is None:
            worth = self._expect(hand, rerolls)
            for part in _with_one_fewer(hand):
                worth = max(worth, self._keep_best(part, rerolls))
            self._best[key] = worth
        return worth


@lru_cache(maxsize=_REMEMBERED_HANDS)
def _with_one_more(kept: Hand, sides: Hand) -> list[tuple[Hand, float]]:
    """The hands that one more die can make, and the chance of each."""
    return [
        (tuple(sorted((*kept, face))), copies / len(sides))
        for face, copies in Counter(sides).items()
    ]


@lru_cache(maxsize=_REMEMBERED_HANDS)
def _with_one_fewer(hand: Hand) -> list[Hand]:
    """The hands that picking up one die can leave. A monkey stays."""
    return [hand[:place] + hand[place + 1 :] for place in map(hand.index, set(hand) - {_MONKEY})]


def _hand(faces: Iterable[Face]) -> Hand:
    return tuple(sorted(_MONKEY if face == "monkey" else face for face in faces))


@lru_cache(maxsize=_REMEMBERED_HANDS)
def _tally(hand: Hand) -> Tally:
    monkeys = hand.count(_MONKEY)
    return Tally(sum(hand[monkeys:]), monkeys)


def _picks(dice: Sequence[Face]) -> Iterator[tuple[int, ...]]:
    free = [die for die, face in enumerate(dice) if face != "monkey"]
    for size in range(1, len(free) + 1):
        yield from combinations(free, size)
