"""The one HTML shell behind every page, and the files that it loads."""

import logging
import re
from collections.abc import Iterable
from functools import partial
from importlib.resources import files

from jinja2 import Template
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from narrow_escape.core.kit import Kit, Page
from narrow_escape.core.words import shell_words
from narrow_escape.server.context import caller_of, context_of, service_of
from narrow_escape.server.errors import HttpError
from narrow_escape.server.urls import authority

_SHELL = Template(files(__package__).joinpath("shell.html").read_text("utf-8"), autoescape=True)
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "media-src 'self' data: blob:; font-src 'self'; manifest-src 'self'; base-uri 'self'; "
    "form-action 'self'; frame-ancestors 'none'; connect-src 'self'"
)
_TIGHT = Middleware(GZipMiddleware, compresslevel=6)
"""The pages' files are small, and each kilobyte holds up a first visit."""
_PLAIN_HOST = re.compile(r"[a-z0-9.-]+(:\d+)?")
_PLAIN_PATH = re.compile(r"(/[\w.~-]+)+")
_ROOM_CODE = re.compile(r"(?:/r)?/([a-z]{4})")
_log = logging.getLogger(__name__)


def routes() -> list[Route]:
    return [
        Route("/", partial(_plain_page, "home")),
        Route("/replay", partial(_plain_page, "replay")),
        Route("/connect", partial(_plain_page, "connect")),
        Route("/workshop", partial(_plain_page, "workshop")),
        Route("/r/{code}", _room_page),
        Route("/static/{build}/{name:path}", _file, middleware=[_TIGHT]),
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


def is_for_people(request: Request) -> bool:
    """Whether an address that has no route may have been typed. Programs want JSON."""
    folder = request.scope["path"].split("/")[1:2]
    return request.method in ("GET", "HEAD") and folder not in (["api"], ["static"])


def mistyped(request: Request) -> Response:
    """Lead to the page or room that was meant, or else say that there is none."""
    meant = request.scope["path"].lower().rstrip("/. ")
    plain_paths = {route.path for route in request.app.routes if not route.param_convertors}
    if meant in plain_paths:
        return RedirectResponse(_way_home(request) + meant[1:])
    # Every code is sent on alike: only the room's own page, which counts guesses, looks it up.
    if code := _ROOM_CODE.fullmatch(meant):
        return RedirectResponse(f"{_way_home(request)}r/{code[1].upper()}")
    title = shell_words("app.tab_title", page=shell_words("missing.title"))
    return _shell(request, 404, page="missing", title=title)


def _way_home(request: Request) -> str:
    """Relative, so that it holds under a proxy's sub-path."""
    path: str = request.scope["path"]
    return "../" * (path.count("/") - 1) or "./"


async def _plain_page(page: str, request: Request) -> Response:
    return _shell(request, page=page)


async def _extra_page(kit: Kit, page: Page, request: Request) -> Response:
    script = service_of(request).assets.folder(kit) + page.script
    title = shell_words("app.tab_title", page=page.title)
    return _shell(request, page="extra", script=script, title=title)


async def _room_page(request: Request) -> Response:
    context, code = context_of(request), request.path_params["code"]
    guesses = context.guards.guesses.of(caller_of(request))
    # To an address that has guessed too often, every code looks the same.
    missing = code not in context.service.rooms and guesses.take()
    return _shell(request, 404 if missing else 200, page="room", code=code.upper())


def _shell(request: Request, status: int = 200, **fields: str) -> Response:
    service = service_of(request)
    html = _SHELL.render(
        {"title": shell_words("app.name"), "code": "", "script": ""} | fields,
        base=_way_home(request),
        static=service.assets.root,
        build=service.assets.build,
        languages=service.assets.languages,
        voices=service.assets.voices,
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
