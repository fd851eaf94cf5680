"""The pocket edition, on a plain file host, and devices that visit it."""

import re
import sqlite3
import threading
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from filelock import FileLock

from narrow_escape.core.plain import typed
from narrow_escape.pocket.site.build import build_site
from narrow_escape.rooms.model import lobby
from narrow_escape.rooms.model.keys import new_code
from narrow_escape.rooms.protocol.incoming import NewRoom
from narrow_escape.rooms.storage.journal import Journal
from narrow_escape.rooms.storage.sqlite import SqliteStore
from tests.support.browser import HOST_NAME
from tests.support.pages import Devices
from tests.support.server import PATIENCE, RoomKeys, plant

CACHE = Path(__file__).parents[2] / ".site_cache"
SUB_PATH = "/family/games"

_GIVE_DATABASE = """if (location.protocol !== "about:") {
  const request = indexedDB.open("narrow-escape %s/", 1);
  request.onupgradeneeded = () => {
    const pieces = request.result.createObjectStore("pieces", { autoIncrement: true });
    pieces.add(Uint8Array.from(atob("%s"), (letter) => letter.charCodeAt(0)));
    request.result.createObjectStore("owner");
  };
}"""


def build_into(folder):
    """Unless it exists, or another process is building it."""
    # Playwright may hold this thread's event loop.
    with FileLock(folder.with_suffix(".lock")), ThreadPoolExecutor(1) as thread:
        if not folder.exists():
            thread.submit(build_site, folder, CACHE).result()
    return folder


def built_site(tmp_path_factory):
    """One build for a run, however many processes share it."""
    base = tmp_path_factory.getbasetemp()
    return build_into((base.parent if base.name.startswith("popen-") else base) / "site")


class _Files(SimpleHTTPRequestHandler):
    """It zips nothing, and as a rule lets nothing be cached, like the least helpful of hosts."""

    def __init__(self, host, *request):
        self.host = host
        with suppress(ConnectionError):
            super().__init__(*request, directory=host.folder)

    def translate_path(self, path):
        inside = path.startswith(SUB_PATH)
        return super().translate_path(path.removeprefix(SUB_PATH) if inside else "/outside")

    def send_head(self):
        if self.host.held and re.search(self.host.held, self.path):
            self.host.released.wait(PATIENCE)
        if self.host.broken and re.search(self.host.broken, self.path):
            return self.send_error(503)
        return super().send_head()

    def send_header(self, name, value):
        if name == "Content-Length":
            self.host.sent.append((self.path, int(value)))
        if name == "Last-Modified":
            name, value = "Cache-Control", "max-age=3600" if self.host.cached else "no-store"
        super().send_header(name, value)

    def log_message(self, *_):
        pass


class FileHost:
    """Serves a folder under a sub-path. Rooms are made as on a `Server`, for new devices to have.

    Paths that match `broken` fail, and those that match `held` wait until `released` is set.
    """

    def __init__(self, folder, cached=False):
        self.folder = folder
        self.cached = cached
        self.broken = self.held = None
        self.released = threading.Event()
        self.sent = []
        self._database = sqlite3.connect(":memory:", isolation_level=None)
        self._store = SqliteStore(self._database)
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, self), False)
        # A page asks for dozens of modules at once.
        self._server.request_queue_size = 128
        self._server.server_bind()
        self._server.server_activate()
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}{SUB_PATH}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stop()
        self._store.close()

    def stop(self):
        self.released.set()
        self._server.shutdown()
        self._server.server_close()

    def create_room(self, game, *, start=True, **fields):
        data, host_key, keys = lobby.new_room(typed({"game": game, **fields}, NewRoom))
        code = next(code for code in iter(new_code, None) if not self._store.has(code))
        Journal.create(self._store, code, data, lobby.start(data) if start else None)
        return RoomKeys(code, host_key, keys)

    def plant(self, record, **fields):
        return plant(self._store, record, **fields)

    def script_with_rooms(self):
        if not self._store.count():
            return ""
        return _GIVE_DATABASE % (SUB_PATH, b64encode(self._database.serialize()).decode())


class PocketDevices(Devices):
    """Unless it is `secure`, the site has no service worker, which saves each test its download."""

    def __init__(self, browser, host, pseudo=False, secure=False):
        super().__init__(browser, host, pseudo)
        self._host = host
        self.url = host.url if secure else f"http://{HOST_NAME}:{host.port}{SUB_PATH}"

    def address(self, path):
        path, mark, fragment = path.partition("#")
        page, _, query = path.lstrip("/").partition("?")
        if page.startswith("r/"):
            page, query = "room", f"code={page[2:]}"
        query = f"?page={page}&{query}".rstrip("&") if page else ""
        return f"{self.url}/{query}{mark}{fragment}"

    def open(self, path="", *, script=None, **device):
        script = f"{self._host.script_with_rooms()};\n{script or ''}"
        return super().open(path, script=script, **device)


OVERHEAR = """window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data: [kind, channel, text] }) => {
      const message = kind === "message" ? JSON.parse(text) : {};
      if (message.type === "state") window.line = { worker: this, channel, state: message };
    });
  }
};"""
"""A script that keeps the page's line to its room, for `state_of` and `send_move`."""


def kept_snapshot(page):
    """Its size in bytes, once Python's start has put it on the device."""
    return page.evaluate(
        """async () => {
          for (;;) {
            const kept = await caches.match("snapshot", { ignoreSearch: true });
            if (kept) return (await kept.blob()).size;
            await new Promise((resolve) => setTimeout(resolve, 50));
          }
        }"""
    )


def state_of(page, holds="true"):
    """The latest that Python has sent, once this JavaScript about `state` holds."""
    return page.wait_for_function(
        f"() => {{ const state = window.line?.state; return state && ({holds}) && state; }}",
        polling=10,
    ).json_value()


def send_move(page, seat, move):
    """Make a move as the page would, without waiting for its animations."""
    page.evaluate(
        """(move) => {
          const text = JSON.stringify({ type: "move", id: String(Math.random()), ...move });
          line.worker.postMessage(["send", line.channel, text]);
        }""",
        {"seat": seat, "move": move},
    )
