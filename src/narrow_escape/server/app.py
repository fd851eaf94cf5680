"""The HTTP side of the server. Rooms' sockets are in `websocket.py`."""

from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from narrow_escape.games import KITS
from narrow_escape.server import (
    address_routes,
    game_routes,
    household_routes,
    pages,
    quitting,
    room_routes,
)
from narrow_escape.server.bodies import reply
from narrow_escape.server.context import Context, service_of
from narrow_escape.server.errors import status_of
from narrow_escape.service.errors import EXPECTED, ErrorReply, explain

_DEFAULT_HEADERS = {
    "cache-control": "no-store",
    "content-security-policy": "default-src 'none'; frame-ancestors 'none'",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
}
# On a large answer, such as a replay, higher levels take far longer to save little.
_GZIP_LEVEL = 4


def make_app(context: Context) -> Starlette:
    parts = (room_routes, game_routes, address_routes, household_routes, quitting, pages)
    routes = [Route("/healthz", _health), *(route for part in parts for route in part.routes())]
    app = Starlette(
        routes=pages.with_game_pages(routes, KITS.values()),
        middleware=[
            Middleware(_Front, context=context),
            Middleware(GZipMiddleware, compresslevel=_GZIP_LEVEL),
        ],
        exception_handlers=dict.fromkeys((*EXPECTED, HTTPException, ClientDisconnect), _explain),
    )
    # Its redirects would lose a proxy's sub-path.
    app.router.redirect_slashes = False
    app.state.context = context
    return app


async def _health(request: Request) -> Response:
    service_of(request).check_health()
    return reply({"status": "ok"})


async def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        if error.status_code == 404 and pages.is_for_people(request):
            return pages.mistyped(request)
        response = reply(ErrorReply(error.detail), error.status_code)
        response.headers.update(error.headers or {})
        return response
    return reply(explain(error), status_of(error))


class _Front:
    """Takes a proxy's sub-path off each request, and gives each response safe defaults."""

    def __init__(self, app: ASGIApp, context: Context) -> None:
        self._app = app
        self._context = context

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_defaults(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _DEFAULT_HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        scope["path"] = self._context.without_prefix(scope["path"])
        await self._app(scope, receive, send_with_defaults)
