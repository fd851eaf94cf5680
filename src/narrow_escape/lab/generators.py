"""The global generators, lent to users' bots: they get no seed, and are likely to use these."""

import random
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import get_ident
from traceback import walk_stack
from typing import Any

_FUNCTIONS = [name for name in random.__all__ if hasattr(random.Random, name)]
_MOST_WAITS = 100


class _Loan:
    """Dask's own thread calls `random.sample` as it sends a message, which must not move a bot.

    So while one thread has the generator behind the functions of `random`, the others get a spare.
    """

    def __init__(self) -> None:
        self._borrower: int | None = None
        self._spare = random.Random()

    @contextmanager
    def lent(self) -> Iterator[None]:
        """To this thread, and to one at a time. Afterwards the generators are as they were."""
        import numpy  # Slow to load, and needless for our own bots.

        functions = {name: getattr(random, name) for name in _FUNCTIONS}
        state, numpys = random.getstate(), numpy.random.get_state()
        try:
            self._borrower = get_ident()
            vars(random).update({name: self._divert(name, functions[name]) for name in functions})
            for _ in range(_MOST_WAITS):
                if not _is_in_mid_draw():
                    break
                time.sleep(0.001)
            yield
        finally:
            vars(random).update(functions)
            self._borrower = None
            random.setstate(state)
            numpy.random.set_state(numpys)

    def repeatable(self, seed: int | None) -> int | None:
        """A seed that a bot leaves out is drawn from the run's, so that the run still repeats."""
        return random.getrandbits(64) if seed is None and self._borrower == get_ident() else seed

    def _divert(self, name: str, usual: Callable[..., Any]) -> Callable[..., Any]:
        spare = getattr(self._spare, name)

        def draw(*arguments: Any, **keywords: Any) -> Any:
            # A module that is imported during a loan may keep this function for good.
            chosen = usual if self._borrower in (None, get_ident()) else spare
            return chosen(*arguments, **keywords)

        return draw


def _is_in_mid_draw() -> bool:
    """Whether another thread was interrupted inside `random`, and has yet to finish there."""
    stacks = map(walk_stack, sys._current_frames().values())
    return any(frame.f_globals is vars(random) for stack in stacks for frame, _ in stack)


_loan = _Loan()
generators_lent, repeatable = _loan.lent, _loan.repeatable


def seed_generators(seed: int) -> None:
    import numpy

    random.seed(seed)
    numpy.random.seed(seed)
