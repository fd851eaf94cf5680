"""What every route and socket of one server shares."""

from collections.abc import Callable
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from starlette.requests import Request

from narrow_escape.server.address_book import AddressBook
from narrow_escape.server.guards import NO_PROXY, Caller, Guards, Header, Proxies, identify
from narrow_escape.server.urls import authority
from narrow_escape.service.service import Service

_OUR_FOLDERS = ("/api", "/r", "/static")
_OWN_NAMES = ("localhost", "127.0.0.1", "[::1]")


@dataclass
class Context:
    service: Service
    address_book: AddressBook
    proxies: Proxies = NO_PROXY
    guards: Guards = field(default_factory=Guards)
    stop: Callable[[], None] | None = None
    """Ends the server as Ctrl+C does, if a page may."""

    def without_prefix(self, path: str) -> str:
        """A proxy may pass on the public address's sub-path, or strip it. Both work."""
        prefix = urlsplit(self.service.addresses.public_url or "").path
        if prefix and prefix not in _OUR_FOLDERS and path.startswith(f"{prefix}/"):
            return path.removeprefix(prefix)
        return path


def context_of(request: Request) -> Context:
    context: Context = request.app.state.context
    return context


def service_of(request: Request) -> Service:
    return context_of(request).service


def headers_of(request: Request) -> Header:
    return lambda name: ",".join(request.headers.getlist(name))


def caller_of(request: Request) -> Caller:
    peer = request.client.host if request.client else ""
    return identify(peer, headers_of(request), context_of(request).proxies)


def at_the_server(request: Request) -> bool:
    """A tunnel also calls from this machine, but under a name that is not the machine's own."""
    name = authority(request.headers.get("host", ""))
    return caller_of(request).local and (
        name in _OWN_NAMES or name.rpartition(":")[0] in _OWN_NAMES
    )
