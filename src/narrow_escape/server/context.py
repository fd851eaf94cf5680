"""What every route and socket of one server shares."""

from dataclasses import dataclass, field
from urllib.parse import urlsplit

from starlette.requests import Request

from narrow_escape.server.guards import Caller, Guards, Header, identify
from narrow_escape.service.service import Service

_OUR_FOLDERS = ("/api", "/r", "/static")


@dataclass
class Context:
    service: Service
    home_urls: list[str]
    fixed_url: bool
    """Whether the public address came from the command line, so that no page may change it."""
    guards: Guards = field(default_factory=Guards)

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
    return identify(request.client.host if request.client else "", headers_of(request))
