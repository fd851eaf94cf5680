"""Chance that is written down.

Each outcome derives from the seed and its own index, and goes into the record. A replay reads
the outcomes back, so a record does not depend on how they were made.
"""

from collections.abc import Callable, Iterable, Sequence
from hashlib import blake2b
from random import Random
from struct import Struct
from typing import Any, TypeVar

from narrow_escape.core.errors import RecordError, shown
from narrow_escape.core.plain import Misfit, plain, typed
from narrow_escape.core.words import shell_words

T = TypeVar("T")

_PER_BLOCK = 8
_unpack_block = Struct(f"<{_PER_BLOCK}Q").unpack


class Chance:
    """The only source of luck that rules may use."""

    __slots__ = ("_ahead", "_end", "_script", "_seed", "outcomes")

    def __init__(self, seed: int, first: int = 0) -> None:
        """`first` is the index of the next outcome."""
        self.outcomes: list[Any] = []
        """Those of the step that is being made."""
        self._seed = seed
        self._script: list[Any] | None = None
        self._ahead: list[int] = []
        """What is left of the last hash, with the next number at the end. A script empties it."""
        self._end = first
        """The index of the first outcome after those."""

    def copy(self) -> "Chance":
        """The same luck from here on. Call it between steps."""
        return Chance(self._seed, self._end - len(self._ahead))

    def take(self) -> tuple[Any, ...]:
        """The outcomes of the step that has just been made, for the record."""
        taken = tuple(self.outcomes)
        self.outcomes.clear()
        return taken

    def put_back(self) -> None:
        """Forget the outcomes of a step that was refused. They will come again."""
        self._end -= len(self._ahead) + len(self.take())
        self._ahead = []

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, `limit`."""
        if self._script is None:
            outcome = (self._ahead or self._hash()).pop() % limit
        else:
            outcome = self._recorded(self._script)
            if type(outcome) is not int or not 0 <= outcome < limit:
                raise RecordError(
                    shell_words("records.impossible_chance", outcome=shown(outcome), limit=limit)
                )
        self.outcomes.append(outcome)
        return outcome

    def pick(self, things: Sequence[T]) -> T:
        """One of `things`, such as a die's face."""
        return things[self.below(len(things))]

    def pick_again(self, things: Sequence[T], hand: list[T], places: Iterable[int]) -> None:
        """A `pick` for each of these places in the hand, as when some dice are thrown again."""
        limit, outcomes = len(things), self.outcomes
        for place in places:
            if self._script is None:
                outcomes.append(outcome := (self._ahead or self._hash()).pop() % limit)
            else:
                outcome = self.below(limit)
            hand[place] = things[outcome]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        left = list(things)
        return [left.pop(self.below(count)) for count in range(len(left), 0, -1)]

    def settle(self, kind: type[T], decide: Callable[[Random], T]) -> T:
        """Work something out once and keep the result in the record, as one outcome.

        A replay gets the kept result and never calls `decide`, so `decide` may be retuned in a
        later release. It must not change the game, and may refuse the move with `IllegalMove`.
        """
        if self._script is None:
            # The number is used up only with a result, so a refusal leaves nothing to put back.
            ahead = self._ahead or self._hash()
            result = decide(Random(ahead[-1]))
            ahead.pop()
        else:
            try:
                result = typed(self._recorded(self._script), kind)
            except Misfit as misfit:
                raise RecordError(shell_words("records.kept_result", problem=misfit)) from None
        self.outcomes.append(plain(result))
        return result

    def follow(self, outcomes: Sequence[Any] | None) -> None:
        """Take the next outcomes from a record, or with `None` from the seed again."""
        unused, self._script = self._script, None if outcomes is None else list(reversed(outcomes))
        if outcomes is not None:
            self._end -= len(self._ahead)
            self._ahead = []
        if unused:
            raise RecordError(shell_words("records.extra_chance"))

    def _recorded(self, script: list[Any]) -> Any:
        if not script:
            raise RecordError(shell_words("records.missing_chance"))
        self._end += 1
        return script.pop()

    def _hash(self) -> list[int]:
        # A cryptographic hash, so that the dice seen so far say nothing of what lies face down.
        block, place = divmod(self._end, _PER_BLOCK)
        ahead = self._ahead = [*_unpack_block(blake2b(b"%d/%d" % (self._seed, block)).digest())]
        ahead.reverse()
        if place:
            del ahead[-place:]
        self._end += _PER_BLOCK - place
        return ahead
