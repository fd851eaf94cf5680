"""Routes that make rooms and read from them."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from narrow_escape.core.errors import shown
from narrow_escape.core.words import shell_words
from narrow_escape.rooms.protocol.incoming import MyRooms, NewRoom
from narrow_escape.server.bodies import charge, read_as, reply
from narrow_escape.server.context import caller_of, context_of, service_of
from narrow_escape.server.errors import HttpError
from narrow_escape.service.errors import NotFound


def routes() -> list[Route]:
    return [
        Route("/api/rooms", _create, methods=["POST"]),
        Route("/api/rooms/{code}/record", _record),
        Route("/api/mine", _mine, methods=["POST"]),
    ]


async def _create(request: Request) -> Response:
    context, caller = context_of(request), caller_of(request)
    wish = await read_as(request, NewRoom)
    if not caller.local and not context.guards.new_rooms.of(caller).take():
        raise HttpError(429, shell_words("host.limits.new_rooms"))
    return reply(context.service.create_room(wish), 201)


async def _record(request: Request) -> Response:
    context, code = context_of(request), request.path_params["code"]
    guesses = context.guards.guesses.of(caller_of(request))
    if guesses.spent():
        raise HttpError(429, shell_words("host.limits.wrong_codes"))
    if code not in context.service.rooms:
        guesses.take()
        raise NotFound(shell_words("host.access.no_such_room"))
    charge(request)
    asked = request.query_params.get("game")
    if asked is not None and not (asked.isascii() and asked.isdigit() and len(asked) < 10):
        raise HttpError(400, f"game is a number from 1, not {shown(asked)}")
    number, people = (
        None if asked is None else int(asked),
        request.query_params.get("people") == "1",
    )
    return reply(await context.service.record(code, number, people))


async def _mine(request: Request) -> Response:
    mine = await read_as(request, MyRooms)
    charge(request)
    return reply(await service_of(request).my_rooms(mine))
