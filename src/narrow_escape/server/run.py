"""Running the server until it is stopped."""

import asyncio
import gc
import socket
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import fields
from pathlib import Path

import uvicorn

from narrow_escape.games import KITS
from narrow_escape.rooms import limits
from narrow_escape.rooms.environment import Environment, Worker, Workers
from narrow_escape.rooms.registry import Registry
from narrow_escape.rooms.storage.disk import DiskStore
from narrow_escape.server.address_book import AddressBook, Network
from narrow_escape.server.app import make_app
from narrow_escape.server.context import Context
from narrow_escape.server.event_loop import LOOP
from narrow_escape.server.guards import Proxies
from narrow_escape.server.websocket import RoomSocket
from narrow_escape.service.assets import Assets
from narrow_escape.service.service import Service

_TIDY_SECONDS = 60
_NETWORK_SECONDS = 3
_SWITCH_SECONDS = 0.0005


def serve(
    sock: socket.socket,
    data: Path,
    *,
    public_url: str | None,
    network: Network,
    proxies: Proxies,
    announce: Callable[[list[str]], None],
    page_may_quit: bool = False,
) -> None:
    """Serve on a bound socket until interrupted. An unusable data folder raises `StoreError`.

    `announce` is given the addresses for other devices once it is ready, and when they move.
    With `page_may_quit`, a page on this computer can stop it too.
    """
    _allow_many_sockets()
    # While a bot thinks, the event loop waits this long for the interpreter after each system call.
    sys.setswitchinterval(_SWITCH_SECONDS)
    assets = Assets(KITS.values())
    with closing(DiskStore(data)) as store:
        book = AddressBook(store, network, public_url)
        environment = Environment(book.addresses, assets.build, _threads())
        service = Service(store, assets, environment)
        context = Context(service, book, proxies)
        config = uvicorn.Config(
            make_app(context),
            loop=LOOP,
            ws=RoomSocket,
            lifespan="off",
            log_level="warning",
            access_log=False,
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        server = _Server(config, service.rooms, book, announce)
        context.stop = server.stop if page_may_quit else None
        server.run([sock])


class _Server(uvicorn.Server):
    def __init__(
        self,
        config: uvicorn.Config,
        rooms: Registry,
        book: AddressBook,
        announce: Callable[[list[str]], None],
    ) -> None:
        super().__init__(config)
        self._rooms = rooms
        self._book = book
        self._announce = announce

    def stop(self) -> None:
        self.should_exit = True

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._tidy()
        # What was imported lives for good. Without this, each full collection stalls every room.
        gc.freeze()
        self._following = asyncio.create_task(self._follow_network())
        self._announce(self._book.shared_urls)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._next_tidy.cancel()
        self._following.cancel()
        await super().shutdown(sockets)
        self._rooms.close()

    async def _follow_network(self) -> None:
        while True:
            await asyncio.sleep(_NETWORK_SECONDS)
            # Listing adapters can be slow, and can fail while they change.
            with suppress(OSError):
                if self._book.follow(await asyncio.to_thread(self._book.network.find_home_urls)):
                    self._rooms.readdress()
                    self._announce(self._book.shared_urls)

    def _tidy(self) -> None:
        self._next_tidy = asyncio.get_running_loop().call_later(_TIDY_SECONDS, self._tidy)
        self._rooms.tidy()


def _threads() -> Workers:
    """One thread for each kind of work, however much there is, so that rooms do not notice it."""

    def thread(name: str) -> Worker:
        return Worker(ThreadPoolExecutor(1, name))

    return Workers(*(thread(kind.name) for kind in fields(Workers)))


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = limits.SOCKETS + 200
        wanted = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
