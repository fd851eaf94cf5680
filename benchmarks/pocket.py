"""The pocket edition: its bytes, its start beside bare Pyodide's, and its frames beside a server's.

    python -m benchmarks.pocket [--rounds 5] [--seconds 10]

Our file host neither zips nor lets anything be cached; bare Pyodide's lets it be cached. A start
runs from opening the address until the board is drawn, or for bare Pyodide until a worker has run
one line of Python. It fails above 10 MB, or 1.3 times the bare start.
"""

import argparse
import shutil
import statistics
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.pages import FRAME_TIMES, SLOW_FRAME_MS
from narrow_escape.pocket.site.runtime import fetch_pyodide
from tests.support.browser import PHONE, launch_chromium
from tests.support.pages import Devices, a_move, drawn_version
from tests.support.pocket import CACHE, FileHost, PocketDevices, build_into, kept_snapshot
from tests.support.server import Server
from tests.support.shell import TITLE, button

MOST_BYTES = 10_000_000
MOST_OF_BARE_START = 1.3
BARE, LATER = "Bare Pyodide", "A later visit, to a game in play"

PEER_PAGE = """<script>
new Worker("peer.mjs", { type: "module" }).onmessage = () => { window.started = performance.now() };
</script>"""
PEER_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("0"));"""
DROP_SNAPSHOT = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  await cache.delete("snapshot", { ignoreSearch: true });
}"""
NOTE_BOARD = """new MutationObserver(() => {
  if (document.querySelector(".lobby")) window.lobbyAt ??= performance.now();
  if (document.querySelector(".box")) window.homeAt ??= performance.now();
  if (document.querySelector(".table[data-version]")) window.started ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-version"] });
addEventListener("click", () => { window.tappedAt ??= performance.now(); }, true);"""


def spread(values: list[float]) -> str:
    return f"{statistics.median(values):.2f} ({min(values):.2f} to {max(values):.2f})"


def seconds_to_start(page: Page, url: str) -> float:
    page.goto("about:blank")
    page.goto(url)
    return page.wait_for_function("() => window.started", polling=200).json_value() / 1000


def first_visit(devices: PocketDevices, host: FileHost) -> Page:
    page = devices.open(size=PHONE, script=NOTE_BOARD)
    button(page, f"Play here: {TITLE}").click()
    button(page, "Start").click()
    with a_move(page):
        page.locator(".dino-die").click(force=True)
    sent = sum(size for _, size in host.sent)
    home, lobby, board = page.evaluate("[homeAt, lobbyAt - tappedAt, started]")
    print(f"First visit: the home page in {home:.0f} ms, and a lobby {lobby:.0f} ms after the tap")
    print(f"  the board in {board / 1000:.2f} s, and {sent / 1e6:.2f} MB until the first roll")
    if sent > MOST_BYTES:
        raise SystemExit("That is too much.")
    room = page.url
    page.goto(devices.address(""))
    page.get_by_text("Ready to play offline").wait_for()
    print(f"  {sum(size for _, size in host.sent) / 1e6:.2f} MB until it is ready to play offline")
    print(f"  the memory snapshot takes {kept_snapshot(page) / 1e6:.1f} MB on the device")
    page.goto(room)
    return page


def compare_starts(page: Page, peer: FileHost, rounds: int) -> None:
    room = page.url

    def one_of_each() -> dict[str, float]:
        bare = seconds_to_start(page, f"{peer.url}/peer.html")
        later = seconds_to_start(page, room)
        page.evaluate(DROP_SNAPSHOT)
        afresh = seconds_to_start(page, room)
        kept_snapshot(page)
        return {BARE: bare, LATER: later, "The same with no snapshot": afresh}

    one_of_each()  # Fills the peer's cache.
    times = [one_of_each() for _ in range(rounds)]
    ratios = {name: [row[name] / row[BARE] for row in times] for name in times[0]}
    for name in ratios:
        seconds = spread([row[name] for row in times])
        print(f"{name}: {seconds} s, {spread(ratios[name])} of bare Pyodide")
    if statistics.median(ratios[LATER]) > MOST_OF_BARE_START:
        raise SystemExit("That is too slow.")


def frame_times(devices: Devices, host: FileHost | Server, seconds: float) -> list[float]:
    """Temple Run's experts think the longest."""
    room = host.create_room("temple-run", start=False, seats=[{"bot": "expert"}] * 4)
    page = devices.open_room(room, [room.host_key], size=PHONE, calm=False)
    button(page, "Start").press("Enter")
    first = drawn_version(page)
    times = page.evaluate(FRAME_TIMES, seconds)
    if drawn_version(page) == first:
        raise SystemExit("No bot moved, so no play was measured. Raise --seconds.")
    devices.close()
    return times


def compare_frames(
    editions: dict[str, tuple[Devices, FileHost | Server]], wish: argparse.Namespace
) -> None:
    rounds = [
        [frame_times(*edition, wish.seconds) for edition in editions.values()]
        for _ in range(wish.rounds)
    ]
    for name, runs in zip(editions, zip(*rounds, strict=True), strict=True):
        rate = spread([1000 / statistics.mean(times) for times in runs])
        stutters = statistics.mean(time > SLOW_FRAME_MS for times in runs for time in times)
        print(f"Expert bots, {name}: {rate} frames a second, {stutters:.1%} stutter")
    ratios = [statistics.mean(served) / statistics.mean(pocket) for pocket, served in rounds]
    print(f"  {spread(ratios)} of the server's rate")


def measure(browser: Browser, folder: Path, wish: argparse.Namespace) -> None:
    site = build_into(folder / "site")
    bare = shutil.copytree(fetch_pyodide(CACHE), folder / "bare")
    (bare / "peer.html").write_text(PEER_PAGE)
    (bare / "peer.mjs").write_text(PEER_WORKER)
    with FileHost(site) as host, FileHost(bare, cached=True) as peer, Server(folder) as server:
        devices = PocketDevices(browser, host, secure=True)
        devices.voice = True
        compare_starts(first_visit(devices, host), peer, wish.rounds)
        devices.close()
        devices.voice = False
        served = Devices(browser, server), server
        compare_frames({"in the pocket edition": (devices, host), "on a server": served}, wish)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=5, help="of starts and of play, in turns")
    parser.add_argument("--seconds", type=float, default=10, help="of play by bots")
    wish = parser.parse_args()
    with (
        TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
    ):
        measure(browser, Path(folder), wish)


if __name__ == "__main__":
    main()
