"""The one HTML shell behind every page, and the files that it loads."""

import logging
import re
from collections.abc import Iterable
from functools import partial
from importlib.resources import files

from jinja2 import Template
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from narrow_escape.core.kit import Kit, Page
from narrow_escape.server.context import caller_of, context_of, service_of
from narrow_escape.server.errors import HttpError
from narrow_escape.server.urls import authority

_TITLE = "Narrow Escape"
_SHELL = Template(files(__package__).joinpath("shell.html").read_text("utf-8"), autoescape=True)
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "media-src 'self' data: blob:; font-src 'self'; manifest-src 'self'; base-uri 'self'; "
    "form-action 'self'; frame-ancestors 'none'; connect-src 'self'"
)
_PLAIN_HOST = re.compile(r"[a-z0-9.-]+(:\d+)?")
_PLAIN_PATH = re.compile(r"(/[\w.~-]+)+")
_log = logging.getLogger(__name__)


def routes() -> list[Route]:
    return [
        Route("/", partial(_plain_page, "home")),
        Route("/replay", partial(_plain_page, "replay")),
        Route("/connect", partial(_plain_page, "connect")),
        Route("/r/{code}", _room_page),
        Route("/static/{build}/{name:path}", _file),
    ]


def with_game_pages(routes: list[Route], kits: Iterable[Kit]) -> list[Route]:
    """Add the games' own pages, but for any whose path is taken or is not a plain path."""
    routes = list(routes)
    for kit in kits:
        for page in kit.pages:
            path = f"/{page.path}"
            if _PLAIN_PATH.fullmatch(path) and not any(r.path_regex.match(path) for r in routes):
                routes.append(Route(path, partial(_extra_page, kit, page)))
            else:
                _log.warning("%s cannot have a page at %s", kit.name, path)
    return routes


async def _plain_page(page: str, request: Request) -> Response:
    return _shell(request, page=page)


async def _extra_page(kit: Kit, page: Page, request: Request) -> Response:
    script = service_of(request).assets.folder(kit) + page.script
    return _shell(request, page="extra", script=script, title=f"{page.title} · {_TITLE}")


async def _room_page(request: Request) -> Response:
    context, code = context_of(request), request.path_params["code"]
    guesses = context.guards.guesses.of(caller_of(request))
    # To an address that has guessed too often, every code looks the same.
    missing = code not in context.service.rooms and guesses.take()
    return _shell(request, 404 if missing else 200, page="room", code=code.upper())


def _shell(request: Request, status: int = 200, **fields: str) -> Response:
    service = service_of(request)
    html = _SHELL.render(
        {"title": _TITLE, "code": "", "script": ""} | fields,
        base="../" * (request.scope["path"].count("/") - 1) or "./",
        static=service.assets.root,
        build=service.assets.build,
    )
    # Safari 15 does not count a page's own WebSocket as 'self'.
    hosts = {
        authority(url)
        for url in (request.headers.get("host", ""), service.addresses.public_url or "")
    }
    sockets = "".join(f" ws://{h} wss://{h}" for h in sorted(filter(_PLAIN_HOST.fullmatch, hosts)))
    return HTMLResponse(html, status, {"content-security-policy": _POLICY + sockets})


async def _file(request: Request) -> Response:
    assets, name = service_of(request).assets, request.path_params["name"]
    if name not in assets:
        raise HttpError(404, "there is no such file")
    # A page from before an upgrade still gets its files, but must not keep them.
    current = request.path_params["build"] == assets.build
    headers = {
        "cache-control": "public, max-age=31536000, immutable" if current else "no-store",
        "content-security-policy": _POLICY,
    }
    return Response(assets.read(name), 200, headers, assets.media_type(name))
