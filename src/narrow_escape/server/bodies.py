"""Reading requests within limits, and writing JSON."""

import asyncio
from typing import TypeVar

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from narrow_escape.core.plain import typed
from narrow_escape.core.words import shell_words
from narrow_escape.rooms import limits
from narrow_escape.rooms.protocol.json_reader import read_json
from narrow_escape.server.context import caller_of, context_of, headers_of
from narrow_escape.server.errors import HttpError
from narrow_escape.server.guards import from_our_page

T = TypeVar("T")
_UPLOAD_SECONDS = 60
# A client that is cut off while it is still sending never sees why.
_DISCARDED_BYTES = 32 * 1024 * 1024


def reply(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")


async def read_body(request: Request, most: int) -> bytes:
    if not from_our_page(headers_of(request), context_of(request).service.addresses):
        raise HttpError(403, shell_words("host.access.other_site"))
    body, size = bytearray(), 0
    try:
        async with asyncio.timeout(_UPLOAD_SECONDS):
            async for chunk in request.stream():
                size += len(chunk)
                if size <= most:
                    body += chunk
                elif size > _DISCARDED_BYTES:
                    break
    except TimeoutError:
        raise HttpError(408, shell_words("host.limits.slow_upload")) from None
    if size > most:
        raise HttpError(413, shell_words("host.limits.upload", most=most // 1024))
    return bytes(body)


async def read_as(request: Request, kind: type[T], most: int = limits.MESSAGE_BYTES) -> T:
    return typed(read_json(await read_body(request, most)), kind)


def charge(request: Request, cost: float = 1) -> None:
    """Count work that anyone may ask for, so that no one address can keep the server busy."""
    caller = caller_of(request)
    if not caller.local and not context_of(request).guards.chores.of(caller).take(cost):
        raise HttpError(429, shell_words("host.limits.requests"))
