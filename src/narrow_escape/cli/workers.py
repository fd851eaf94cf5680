"""Where a command's games are played: in processes of its own, or on a Dask cluster."""

import faulthandler
import logging
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from importlib import import_module
from importlib.util import find_spec
from multiprocessing import active_children, get_context
from multiprocessing.connection import wait
from typing import Any, NamedTuple

from narrow_escape.cli.mistakes import Mistake

MOST_JOBS = 61  # The most that Windows can wait on.
_BATCHES_EACH = 4
_CONNECT_SECONDS = 4
_WORK = "narrow_escape.lab.batches"


class Workers(NamedTuple):
    executor: Executor | None
    ahead: int
    """How many batches keep them busy."""


class WorkersLost(Mistake):
    """A run cannot go on, though what it has played is sound."""


class WorkerDied(WorkersLost):
    """Which a user's bot may have caused."""


@contextmanager
def local_workers(count: int) -> Iterator[Workers]:
    """Leaving the block ends them, even in mid-game."""
    spawn, others = get_context("spawn"), set(active_children())
    lifeline, our_end = spawn.Pipe(duplex=False)
    with lifeline, our_end, ProcessPoolExecutor(count, spawn, _start_worker, (lifeline,)) as pool:
        try:
            # Workers inherit this, so that Ctrl+C cannot catch one that is still starting.
            handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
            try:
                for _ in range(count):
                    pool.submit(os.getpid)
            finally:
                signal.signal(signal.SIGINT, handler)
            yield Workers(pool, count * _BATCHES_EACH)
        except BrokenExecutor:
            raise WorkerDied("a worker process was killed") from None
        finally:
            for worker in set(active_children()) - others:
                worker.kill()
            # Or the pool would wait for ever for the rest of a result that was being sent.
            pool._result_queue._writer.close()  # type: ignore[attr-defined]


def _start_worker(lifeline: Any) -> None:
    """A worker ends when the far end of its lifeline closes, as it does if its parent is killed."""

    def end_with_parent() -> None:
        wait([lifeline])
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    faulthandler.enable(all_threads=False)  # Shows the line at which compiled code crashed.
    threading.Thread(target=end_with_parent, daemon=True).start()


@contextmanager
def cluster_workers(address: str) -> Iterator[Workers]:
    if find_spec("distributed") is None:
        raise Mistake("--cluster needs Dask: install this project with its extra [cluster]")
    from distributed import Client, KilledWorker
    from distributed.client import ClosedClientError
    from distributed.comm import CommClosedError, resolve_address

    with ExitStack() as stack:
        # Dask logs each failure that it also raises, and each that it recovers from.
        logging.disable(logging.ERROR)
        stack.callback(logging.disable, logging.NOTSET)
        try:
            resolve_address(address)  # A client that is given a bad one hangs as it is collected.
            client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, RuntimeError) as error:
            cause = str(error.__cause__ or error).rpartition(">: ")[2]
            raise Mistake(f"cannot reach a Dask scheduler at {address}: {cause}") from None
        stack.callback(client.close, timeout=1)
        try:
            _check_installed(client)
            threads = sum(client.nthreads().values())
            if not threads:
                print("Waiting for the cluster to have a worker.", file=sys.stderr)
            yield Workers(client.get_executor(pure=False), max(threads, 8) * _BATCHES_EACH)
        except KilledWorker:
            raise WorkerDied("one worker after another was killed in the same games") from None
        except (CancelledError, ClosedClientError, CommClosedError):
            raise WorkersLost(f"the Dask scheduler at {address} is gone") from None


def _check_installed(client: Any) -> None:
    """Dask lets a worker die on work that it cannot read, and then waits for another."""
    found = client.run(import_module, _WORK, on_error="return")
    try:
        client.run_on_scheduler(import_module, _WORK)
    except ImportError as error:
        found = {"the scheduler": error}
    for machine, answer in found.items():
        if isinstance(answer, ImportError):
            raise Mistake(f"install this release on all of the cluster; {machine} says: {answer}")
