"""The pocket edition: its bytes, its start beside bare Pyodide's, and its frames beside a server's.

    python -m benchmarks.pocket [--rounds 5] [--seconds 10]

The file host neither zips nor lets anything be cached. A start runs from opening the address until
the board is drawn, or for bare Pyodide until a worker has run one line of Python.
"""

import argparse
import shutil
import statistics
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.pages import FRAME_TIMES
from narrow_escape.pocket.site.runtime import fetch_pyodide
from tests.support.browser import PHONE, launch_chromium
from tests.support.pages import Devices, a_move, drawn_version
from tests.support.pocket import CACHE, FileHost, PocketDevices, build_into
from tests.support.server import Server
from tests.support.shell import TITLE, button

PEER_PAGE = """<script>
new Worker(`peer.mjs${location.search}`, { type: "module" }).onmessage = ({ data }) =>
  Object.assign(window, { size: data, started: performance.now() });
</script>"""
# A snapshot cannot hold msgspec's compiled module, and so none of this package.
PEER_WORKER = """import { loadPyodide } from "./pyodide.mjs";
const cache = await caches.open("peer");
if (location.search === "?make") {
  const pyodide = await loadPyodide({ _makeSnapshot: true });
  pyodide.runPython("import asyncio, dataclasses, json, logging, sqlite3, statistics, tomllib");
  const snapshot = new Blob([pyodide.makeMemorySnapshot()]);
  await cache.put("snapshot", new Response(snapshot));
  const zipped = new Response(snapshot.stream().pipeThrough(new CompressionStream("gzip")));
  postMessage((await zipped.blob()).size);
} else {
  const kept = location.search === "?snapshot" && (await cache.match("snapshot"));
  const pyodide = await loadPyodide(kept ? { _loadSnapshot: kept.arrayBuffer() } : {});
  postMessage(pyodide.runPython("0"));
}"""
NOTE_BOARD = """new MutationObserver(() => {
  if (document.querySelector(".lobby")) window.lobbyAt ??= performance.now();
  if (document.querySelector(".box")) window.homeAt ??= performance.now();
  if (document.querySelector(".table[data-version]")) window.started ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-version"] });
addEventListener("click", () => { window.tappedAt ??= performance.now(); }, true);"""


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
    home, lobby = page.evaluate("[homeAt, lobbyAt - tappedAt]")
    print(f"First visit: the home page in {home:.0f} ms, and a lobby {lobby:.0f} ms after the tap")
    print(f"  {sum(size for _, size in host.sent) / 1e6:.2f} MB until the first roll")
    room = page.url
    page.goto(devices.address(""))
    page.get_by_text("Ready to play offline").wait_for()
    once = dict(host.sent)
    print(f"  {sum(once.values()) / 1e6:.2f} MB of files, with the copy for offline play")
    page.goto(room)
    return page


def compare_starts(page: Page, peer: FileHost, rounds: int) -> None:
    urls = {
        "Bare Pyodide": f"{peer.url}/peer.html",
        "Bare Pyodide from a memory snapshot": f"{peer.url}/peer.html?snapshot",
        "A later visit, to a game in play": page.url,
    }
    seconds_to_start(page, f"{peer.url}/peer.html?make")
    print(f"A memory snapshot is {page.evaluate('size') / 1e6:.1f} MB gzipped")
    times = [[seconds_to_start(page, url) for url in urls.values()] for _ in range(rounds)]
    for index, name in enumerate(urls):
        seconds = statistics.median(row[index] for row in times)
        ratio = statistics.median(row[index] / row[0] for row in times)
        print(f"{name}: {seconds:.2f} s, {ratio:.2f} of bare Pyodide")


def frames(name: str, devices: Devices, host: FileHost | Server, seconds: float) -> None:
    room = host.create_room("temple-run", start=False, seats=[{"bot": "expert"}] * 4)
    page = devices.open_room(room, [room.host_key], size=PHONE, calm=False)
    button(page, "Start").press("Enter")
    first = drawn_version(page)
    times = page.evaluate(FRAME_TIMES, seconds)
    rate, moves = 1000 * len(times) / sum(times), drawn_version(page) - first
    print(f"Expert bots, {name}: {rate:.1f} frames a second over {moves} moves")
    devices.close()


def measure(browser: Browser, folder: Path, wish: argparse.Namespace) -> None:
    site = build_into(folder / "site")
    bare = shutil.copytree(fetch_pyodide(CACHE), folder / "bare")
    (bare / "peer.html").write_text(PEER_PAGE)
    (bare / "peer.mjs").write_text(PEER_WORKER)
    with FileHost(site) as host, FileHost(bare) as peer, Server(folder) as server:
        devices = PocketDevices(browser, host, secure=True)
        compare_starts(first_visit(devices, host), peer, wish.rounds)
        devices.close()
        frames("in the pocket edition", devices, host, wish.seconds)
        frames("on a server", Devices(browser, server), server, wish.seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=5, help="of starts, taken in turns")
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
