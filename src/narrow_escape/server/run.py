"""Running the server until it is stopped."""

import asyncio
import gc
import socket
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import uvicorn

from narrow_escape.games import KITS
from narrow_escape.rooms import limits
from narrow_escape.rooms.environment import Addresses, Environment, Worker, Workers
from narrow_escape.rooms.registry import Registry
from narrow_escape.rooms.storage.disk import DiskStore
from narrow_escape.server.app import make_app
from narrow_escape.server.context import Context
from narrow_escape.server.websocket import RoomSocket
from narrow_escape.service.assets import Assets
from narrow_escape.service.service import Service

_TIDY_SECONDS = 60
_SWITCH_SECONDS = 0.0005


def serve(
    sock: socket.socket,
    data: Path,
    *,
    public_url: str | None,
    home_urls: list[str],
    on_ready: Callable[[], None],
) -> None:
    """Serve on a bound socket until interrupted. An unusable data folder raises `StoreError`."""
    _allow_many_sockets()
    # While a bot thinks, the event loop waits this long for the interpreter after each system call.
    sys.setswitchinterval(_SWITCH_SECONDS)
    assets = Assets(KITS.values())
    home_url = home_urls[0] if home_urls else f"http://127.0.0.1:{sock.getsockname()[1]}"
    with closing(DiskStore(data)) as store:
        environment = Environment(Addresses(home_url, public_url), assets.build, _threads())
        service = Service(store, assets, environment)
        config = uvicorn.Config(
            make_app(Context(service, home_urls, fixed_url=public_url is not None)),
            ws=RoomSocket,
            lifespan="off",
            log_level="warning",
            access_log=False,
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        _Server(config, service.rooms, on_ready).run([sock])


class _Server(uvicorn.Server):
    def __init__(
        self, config: uvicorn.Config, rooms: Registry, on_ready: Callable[[], None]
    ) -> None:
        super().__init__(config)
        self._rooms = rooms
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._tidy()
        # What was imported lives for good. Without this, each full collection stalls every room.
        gc.freeze()
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._next_tidy.cancel()
        await super().shutdown(sockets)
        self._rooms.close()

    def _tidy(self) -> None:
        self._next_tidy = asyncio.get_running_loop().call_later(_TIDY_SECONDS, self._tidy)
        self._rooms.tidy()


def _threads() -> Workers:
    """One thread for each kind of work, however much there is, so that rooms do not notice it."""

    def thread(name: str) -> Worker:
        return Worker(ThreadPoolExecutor(1, name))

    return Workers(thread("bots"), thread("questions"), thread("records"), thread("uploads"))


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = limits.SOCKETS + 200
        wanted = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
