"""Routes that make rooms and read from them."""

from typing import Annotated

from msgspec import Meta, Struct
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from narrow_escape.core.errors import shown
from narrow_escape.core.record import write_record
from narrow_escape.rooms.keys import digest
from narrow_escape.rooms.messages import Device, Key, Keys, NewRoom
from narrow_escape.server.context import caller_of, context_of
from narrow_escape.server.exchange import charge, read_as, reply


class _Visited(Struct):
    code: Key
    keys: Keys = []


class _Mine(Struct):
    rooms: Annotated[list[_Visited], Meta(max_length=100)]
    device: Device | None = None


def routes() -> list[Route]:
    return [
        Route("/api/rooms", _create, methods=["POST"]),
        Route("/api/rooms/{code}/record", _record),
        Route("/api/mine", _mine, methods=["POST"]),
    ]


async def _create(request: Request) -> Response:
    context, caller = context_of(request), caller_of(request)
    wish = await read_as(request, NewRoom)
    if not caller.local and not context.guards.new_rooms.take(caller):
        raise HTTPException(429, "too many new rooms from this address: wait a minute")
    return reply(context.house.create(wish), 201)


async def _record(request: Request) -> Response:
    context, caller = context_of(request), caller_of(request)
    if context.guards.guesses.spent(caller):
        raise HTTPException(429, "too many wrong codes: wait a little")
    room = context.house.find(request.path_params["code"])
    if room is None:
        context.guards.guesses.take(caller)
        raise HTTPException(404, "there is no such room")
    charge(request)
    current = room.ledger.sheet.number
    asked = request.query_params.get("game", str(current))
    if not (asked.isascii() and asked.isdigit() and len(asked) < 10):
        raise HTTPException(400, f"game is a number from 1, not {shown(asked)}")
    if int(asked) == current and room.ledger.status != "over":
        raise HTTPException(409, "the record is secret until the game is over")
    record = await context.house.record(room, int(asked))
    if record is None:
        raise HTTPException(404, f"this room has no game {asked}")
    return reply(write_record(record))


async def _mine(request: Request) -> Response:
    mine, house = await read_as(request, _Mine), context_of(request).house
    charge(request)
    device = [] if mine.device is None else [mine.device]
    found = (house.summary(one.code, {*map(digest, one.keys + device)}) for one in mine.rooms)
    return reply({"rooms": [summary for summary in found if summary is not None]})
