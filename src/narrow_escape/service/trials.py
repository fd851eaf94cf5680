"""The workshop's "Try it": bots play a set of components, a piece at a time.

Between pieces the asker keeps the tally, so the host stores nothing, and to stop is to ask no more.
"""

import asyncio
from collections.abc import Generator, Iterator
from time import perf_counter
from typing import Annotated

from msgspec import Meta, Struct

from narrow_escape.core.kit import Kit
from narrow_escape.core.measuring import (
    GIVEN_UP,
    Sample,
    Verdict,
    judge,
    measured_setup,
    play_sample,
)
from narrow_escape.core.plain import Plain
from narrow_escape.core.words import shell_words
from narrow_escape.rooms import limits
from narrow_escape.rooms.environment import Worker
from narrow_escape.service.errors import Busy

_PIECE_SECONDS = 0.5
_SLICE_SECONDS = 0.01


class Tally(Struct, frozen=True, forbid_unknown_fields=True):
    samples: Annotated[list[Sample], Meta(max_length=limits.TRIAL_GAMES)] = []
    seconds: Annotated[float, Meta(ge=0, le=3600)] = 0
    """How long the bots have worked."""

    @property
    def done(self) -> float:
        shares = len(self.samples) / limits.TRIAL_GAMES, self.seconds / limits.TRIAL_SECONDS
        return min(1, max(shares))


class TryBox(Struct, forbid_unknown_fields=True):
    components: Plain
    tally: Tally | None = None


class Progress(Struct):
    tally: Tally
    done: float
    """From 0 to 1."""
    verdict: Verdict


class Trials:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._askers: set[str] = set()
        self._turn = asyncio.Lock()

    async def go_on(self, kit: Kit, wish: TryBox, asker: str) -> Progress:
        """Play the next piece. An asker has one under way at most, so none can shut others out."""
        if asker in self._askers or len(self._askers) >= limits.TRIALS_AT_ONCE:
            raise Busy(shell_words("host.limits.trials"), "limit")
        self._askers.add(asker)
        try:
            piece = _Piece(kit, wish)
            while (progress := await self._take_turn(piece)) is None:
                pass
            return progress
        finally:
            self._askers.remove(asker)

    async def _take_turn(self, piece: "_Piece") -> Progress | None:
        async with self._turn:
            return await self._worker.run(piece.work_a_slice)


class _Piece:
    """Whole games, until it has taken long enough."""

    def __init__(self, kit: Kit, wish: TryBox) -> None:
        self._steps = self._play(kit, wish.components, wish.tally or Tally())
        self._seconds = 0.0
        """Its own work, and not the time for which it waited for others."""

    def work_a_slice(self) -> Progress | None:
        until = self._seconds + _SLICE_SECONDS
        while self._seconds < until:
            began = perf_counter()
            if progress := next(self._steps):
                return progress
            self._seconds += perf_counter() - began
        return None

    def _play(self, kit: Kit, components: Plain, before: Tally) -> Iterator[Progress | None]:
        setup, tally = measured_setup(kit, components), before
        while tally.done < 1 and (tally is before or self._seconds < _PIECE_SECONDS):
            sample = yield from self._in_time(play_sample(kit, setup, len(tally.samples)))
            tally = Tally([*tally.samples, sample], before.seconds + self._seconds)
        verdict = judge(kit, setup.players, tally.samples)
        yield Progress(tally, 1 if verdict.endless else tally.done, verdict)

    def _in_time(self, game: Generator[None, None, Sample]) -> Generator[None, None, Sample]:
        until = self._seconds + limits.TRIAL_GAME_SECONDS
        try:
            while self._seconds < until:
                yield next(game)
        except StopIteration as finished:
            sample: Sample = finished.value
            return sample
        return GIVEN_UP
