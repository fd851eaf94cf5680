"""What rooms are given by the program that runs them: its address, the time, and any threads."""

import asyncio
from collections.abc import Callable, Generator
from concurrent.futures import Executor
from dataclasses import dataclass, field
from time import monotonic, perf_counter, time
from typing import TypeVar

T = TypeVar("T")
Sliced = Generator[None, None, T]
"""Long work that must stay on the event loop. It yields wherever others may have a turn."""

_SLICE_SECONDS = 0.002


@dataclass
class Addresses:
    home_url: str
    public_url: str | None = None

    @property
    def url(self) -> str:
        """The address that links and QR codes use."""
        return self.public_url or self.home_url


@dataclass(frozen=True)
class Worker:
    """Does slow work on an executor or, with none, in a later turn of the event loop."""

    executor: Executor | None = None

    def run(self, work: Callable[[], T]) -> asyncio.Future[T]:
        if self.executor is not None:
            return asyncio.get_running_loop().run_in_executor(self.executor, work)

        async def on_the_loop() -> T:
            return work()

        return asyncio.create_task(on_the_loop())


@dataclass(frozen=True)
class Workers:
    """One for each kind of slow work, so that no kind waits for another."""

    bots: Worker = Worker()
    """It must do one thing at a time, so that no bot is asked twice at once."""
    questions: Worker = Worker()
    records: Worker = Worker()
    uploads: Worker = Worker()
    trials: Worker = Worker()


class Pacer:
    """Does one slice in each turn of the event loop, however many pieces of work are waiting."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()

    async def run(self, work: Sliced[T]) -> T:
        while True:
            async with self._turn:
                await asyncio.sleep(0)
                until = perf_counter() + _SLICE_SECONDS
                try:
                    while perf_counter() < until:
                        next(work)
                except StopIteration as finished:
                    result: T = finished.value
                    return result


@dataclass(frozen=True)
class Environment:
    addresses: Addresses
    build: str = ""
    """Names the version of the pages' files."""
    workers: Workers = field(default_factory=Workers)
    now: Callable[[], float] = monotonic
    """Seconds that never go back. Timers are the event loop's, so it should keep pace with that."""
    calendar: Callable[[], float] = time
    """Seconds since 1970. Unlike `now`, on every system they go on while the computer sleeps."""
    pacer: Pacer = field(default_factory=Pacer)
