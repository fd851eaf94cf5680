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

    __slots__ = ("_block", "_numbers", "_script", "_seed", "outcomes")

    def __init__(self, seed: int) -> None:
        self.outcomes: list[Any] = []
        self._seed = seed
        self._script: list[Any] | None = None
        self._block = -1
        self._numbers: tuple[int, ...] = ()

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, `limit`."""
        if self._script is None:
            outcome = self._number() % limit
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

    def shuffled(self, things: Iterable[T]) -> list[T]:
        left = list(things)
        return [left.pop(self.below(count)) for count in range(len(left), 0, -1)]

    def settle(self, kind: type[T], decide: Callable[[Random], T]) -> T:
        """Work something out once and keep the result in the record, as one outcome.

        A replay gets the kept result and never calls `decide`, so `decide` may be retuned in a
        later release. It must not change the game, and may refuse the move with `IllegalMove`.
        """
        if self._script is None:
            result = decide(Random(self._number()))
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
        if unused:
            raise RecordError(shell_words("records.extra_chance"))

    @staticmethod
    def _recorded(script: list[Any]) -> Any:
        if not script:
            raise RecordError(shell_words("records.missing_chance"))
        return script.pop()

    def _number(self) -> int:
        # A cryptographic hash, so that the dice seen so far say nothing of what lies face down.
        block, place = divmod(len(self.outcomes), _PER_BLOCK)
        if block != self._block:
            self._numbers = _unpack_block(blake2b(b"%d/%d" % (self._seed, block)).digest())
            self._block = block
        return self._numbers[place]
