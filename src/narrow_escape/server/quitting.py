"""Stopping the server from a page, for someone who has no terminal to press Ctrl+C in."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from narrow_escape.core.words import shell_words
from narrow_escape.server.bodies import reply
from narrow_escape.server.context import at_the_server, context_of
from narrow_escape.server.errors import HttpError
from narrow_escape.server.urls import authority


def routes() -> list[Route]:
    return [Route("/api/quit", _quit, methods=["POST"])]


def can_quit(request: Request) -> bool:
    return context_of(request).stop is not None and at_the_server(request)


async def _quit(request: Request) -> Response:
    stop, origin = context_of(request).stop, request.headers.get("origin")
    # Stricter than `from_our_page`: a tunnel's address may have passed to someone else.
    if origin is not None and authority(origin) != authority(request.headers.get("host", "")):
        raise HttpError(403, shell_words("host.access.other_site"))
    if stop is None or not at_the_server(request):
        raise HttpError(403, shell_words("quit.not_from_here"))
    stop()
    return reply({"status": "stopping"}, 202)
