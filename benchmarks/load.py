"""Many rooms at once, against this server and then against boardgame.io.

pip install -r benchmarks/requirements.txt
npm install --prefix benchmarks/peer
python benchmarks/load.py
"""

import argparse
import asyncio
import gc
import resource
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil
import uvloop
from load_clients import BoardgameIoTable, NarrowEscapeTable, Table

SECONDS_PER_MOVE = 0.5
WARM_UP_SECONDS = 5
OURS, PEER = "Narrow Escape", "boardgame.io"


class Result(NamedTuple):
    moves_per_second: float
    moves_per_cpu_second: float
    megabytes: float
    median_ms: float
    p99_ms: float


@contextmanager
def serving(name: str) -> Iterator[tuple[int, psutil.Process]]:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with TemporaryDirectory() as data:
        if name == OURS:
            command = [sys.executable, "-m", "narrow_escape", "serve", "--no-browser"]
            command += ["--host", "127.0.0.1", "--data", data, "--port"]
        else:
            command = [
                "env",
                "NODE_ENV=production",
                "node",
                str(Path(__file__).parent / "peer/server.cjs"),
            ]
        with subprocess.Popen([*command, str(port)], stdout=subprocess.DEVNULL) as server:
            try:
                while not listening(port):
                    if server.poll() is not None:
                        sys.exit(f"{name} did not start")
                    time.sleep(0.1)
                yield port, psutil.Process(server.pid)
            finally:
                server.kill()


def listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


async def keep_moving(table: Table, offset: float, times: list[float]) -> None:
    """A room that falls behind skips moves rather than bunch them."""
    while True:
        await asyncio.sleep(
            SECONDS_PER_MOVE - (time.perf_counter() - offset) % SECONDS_PER_MOVE + 0.002
        )
        sent = time.perf_counter()
        if await table.move():
            times.append(time.perf_counter() - sent)


async def drive(tables: list[Table], server: psutil.Process, seconds: float) -> Result:
    for first in range(0, len(tables), 20):
        await asyncio.gather(*(table.open() for table in tables[first : first + 20]))
    # The driver's own collections would count as the server's slowness.
    gc.freeze()
    times: list[float] = []
    gap = SECONDS_PER_MOVE / len(tables)
    tasks = [asyncio.create_task(keep_moving(one, n * gap, times)) for n, one in enumerate(tables)]
    await asyncio.sleep(WARM_UP_SECONDS)
    times.clear()
    cpu, began = sum(server.cpu_times()[:2]), time.perf_counter()
    await asyncio.sleep(seconds)
    cpu, took = sum(server.cpu_times()[:2]) - cpu, time.perf_counter() - began
    for task in tasks:
        task.cancel()
    megabytes, cuts = server.memory_info().rss / 1e6, quantiles(times, n=100)
    for table in tables:
        for client in table.sockets:
            client.transport.abort()
    return Result(len(times) / took, len(times) / cpu, megabytes, cuts[49] * 1000, cuts[98] * 1000)


def measure(name: str, rooms: int, seconds: float) -> Result:
    kind = NarrowEscapeTable if name == OURS else BoardgameIoTable
    with serving(name) as (port, server):
        return uvloop.run(drive([kind(port) for _ in range(rooms)], server, seconds))


def middle(results: Sequence[Result]) -> Result:
    return Result(*map(median, zip(*results, strict=True)))


def show(name: str, rooms: int, result: Result) -> None:
    figures = [f"{figure:,.0f}" for figure in result[:3]] + [f"{ms:,.1f}" for ms in result[3:]]
    print(f"| {name} | {rooms:,} | {' | '.join(figures)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description="Compare this server with boardgame.io under load."
    )
    parser.add_argument("--rooms", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=15)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument(
        "--times", type=int, default=10, help="then this many times the rooms; 0 skips"
    )
    arguments = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 20_000), most_files))
    print(
        "| Server | Rooms | Moves/s | Moves/CPU s | Memory, MB | Median, ms | 99th percentile, ms |"
    )
    print("|---|---|---|---|---|---|---|")
    # Taking turns, so that a busy spell on the machine does not fall on one server alone.
    runs = [
        [measure(name, arguments.rooms, arguments.seconds) for name in (OURS, PEER)]
        for _ in range(arguments.rounds)
    ]
    ours, peer = (middle(results) for results in zip(*runs, strict=True))
    show(OURS, arguments.rooms, ours)
    show(PEER, arguments.rooms, peer)
    if rooms := arguments.rooms * arguments.times:
        show(OURS, rooms, measure(OURS, rooms, arguments.seconds))
    print(
        f"\nAgainst {PEER}: {ours.moves_per_cpu_second / peer.moves_per_cpu_second:.2f} times the "
        f"moves per CPU second, {ours.megabytes / peer.megabytes:.0%} of the memory, "
        f"{ours.p99_ms / peer.p99_ms:.2f} times the 99th percentile."
    )


if __name__ == "__main__":
    main()
