"""Routes about games that need no room: the catalogue, components files and replays."""

from hashlib import blake2b

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from narrow_escape.core import components
from narrow_escape.core.plain import Plain
from narrow_escape.rooms import limits
from narrow_escape.server.bodies import charge, read_as, read_body, reply
from narrow_escape.server.context import caller_of, service_of
from narrow_escape.server.quitting import can_quit
from narrow_escape.service.trials import TryBox

_UPLOAD_COST = 10
_WORKSHOP_COST = 0.25
"""A workbench may ask twice a second for as long as somebody paints."""


def routes() -> list[Route]:
    return [
        Route("/api/games", _catalogue),
        Route("/api/games/{game}/components", _components, methods=["GET", "POST"]),
        Route("/api/games/{game}/trial", _trial, methods=["POST"]),
        Route("/api/games/{game}/problem", _problem, methods=["POST"]),
        Route("/api/replay", _replay, methods=["POST"]),
    ]


async def _catalogue(request: Request) -> Response:
    """Every page asks for it, so a browser may keep it and ask only whether it has changed."""
    answer = reply(service_of(request).catalogue() | {"can_quit": can_quit(request)})
    tag = f'W/"{blake2b(answer.body, digest_size=8).hexdigest()}"'
    if request.headers.get("if-none-match") == tag:
        answer = Response(status_code=304)
    answer.headers.update({"cache-control": "private, no-cache", "etag": tag})
    return answer


async def _components(request: Request) -> Response:
    service, game = service_of(request), request.path_params["game"]
    if request.method != "POST":
        return PlainTextResponse(service.default_components(game))
    content = await read_body(request, components.MAX_BYTES)
    charge(request, _UPLOAD_COST)
    is_draft = request.query_params.get("draft") == "1"
    read = service.read_draft if is_draft else service.check_components
    return reply(await read(game, content))


async def _trial(request: Request) -> Response:
    wish = await read_as(request, TryBox)
    charge(request, _WORKSHOP_COST)
    game, asker = request.path_params["game"], caller_of(request).address
    return reply(await service_of(request).try_box(game, wish, asker))


async def _problem(request: Request) -> Response:
    draft = await read_as(request, Plain, components.MAX_BYTES)
    charge(request, _WORKSHOP_COST)
    return reply(service_of(request).find_problem(request.path_params["game"], draft))


async def _replay(request: Request) -> Response:
    content = await read_body(request, limits.RECORD_BYTES)
    charge(request, _UPLOAD_COST)
    return Response(await service_of(request).replay(content), media_type="application/json")
