"""What each game's page costs a slow phone: bytes on a first visit, and frames during play.

    python -m benchmarks.pages [--seconds 30] [--slowdown 4] [--size phone] [--game NAME]

Expert bots play while Chromium shows the game with every animation on, at full speed and slowed,
with the music and the narrator off and on. It draws without a graphics card here, so the processor
also does work that a phone would hand to one.
"""

import argparse
import statistics
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from narrow_escape.core.kit import Kit
from narrow_escape.games import KITS
from tests.support.browser import SIZES
from tests.support.pages import Devices, drawn_version, first_visit_bytes, open_devices
from tests.support.server import Server

HEADS = [
    "Game",
    "First visit",
    "Processor",
    "Sound",
    "Moves",
    "Frames a second",
    "95th-percentile frame",
    "Stutters",
    "Main thread a frame",
]
SLOW_FRAME_MS = 51
"""Anything longer than three frames at 60 a second is a visible stutter."""

FRAME_TIMES = """(seconds) => new Promise((done) => {
  const stamps = [];
  requestAnimationFrame(function frame(now) {
    stamps.push(now);
    if (now - stamps[0] < seconds * 1000) requestAnimationFrame(frame);
    else done(stamps.slice(1).map((stamp, index) => stamp - stamps[index]));
  });
})"""


def watch_play(
    server: Server, devices: Devices, kit: Kit, slowdown: float, wish: argparse.Namespace
) -> list[str]:
    room = server.create_room(kit.name, start=False, seats=[{"bot": "expert"}] * 4)
    page = devices.open_room(room, [room.host_key], size=SIZES[wish.size], calm=False)
    tools = page.context.new_cdp_session(page)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    # By keyboard: a mouse left over the board is hit-tested on every frame and a finger is not.
    page.get_by_role("button", name="Start").press("Enter")
    first = drawn_version(page)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})
    frames = page.evaluate(FRAME_TIMES, wish.seconds)
    metrics = tools.send("Performance.getMetrics")["metrics"]
    work = next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")
    moves = drawn_version(page) - first
    fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    devices.close()
    if devices.music and kit.music and not any(name.endswith("/player.js") for name in fetched):
        raise SystemExit(f"The music of {kit.title} did not start, so it was not measured.")
    if not moves:
        raise SystemExit(f"Nobody moved in {kit.title}, so no play was measured. Raise --seconds.")
    return [
        "full speed" if slowdown == 1 else f"slowed {slowdown:g} times",
        "on" if devices.music else "off",
        str(moves),
        f"{1000 * len(frames) / sum(frames):.1f}",
        f"{statistics.quantiles(frames, n=20)[-1]:.0f} ms",
        f"{sum(frame > SLOW_FRAME_MS for frame in frames) / len(frames):.1%}",
        f"{1000 * work / len(frames):.1f} ms",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=30, help="of play in each game")
    parser.add_argument("--slowdown", type=float, default=4, help="of the browser's processor")
    parser.add_argument("--size", choices=SIZES, default="phone")
    parser.add_argument("--game", choices=KITS, help="only this one")
    wish = parser.parse_args()
    print("|", " | ".join(HEADS), "|")
    print("|---" * len(HEADS) + "|")
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        open_devices(server) as devices,
    ):
        for kit in [KITS[wish.game]] if wish.game else KITS.values():
            visits = {}
            for devices.music in (False, True):
                devices.voice = devices.music
                visits[devices.music] = f"{first_visit_bytes(devices, kit.name) / 1000:.0f} KB"
                devices.close()
            for slowdown, devices.music in product((1, wish.slowdown), visits):
                devices.voice = devices.music
                figures = watch_play(server, devices, kit, slowdown, wish)
                row = [kit.title, visits[devices.music], *figures]
                print("|", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main()
