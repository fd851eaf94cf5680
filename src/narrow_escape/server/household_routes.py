"""The route that backs up a browser's collections, under a cookie that outlives its storage."""

import re
from secrets import token_urlsafe

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from narrow_escape.rooms import limits
from narrow_escape.server.bodies import charge, read_as, reply
from narrow_escape.server.context import service_of
from narrow_escape.service.households import Household

COOKIE = "narrow-escape-household"
_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
# Browsers keep no cookie for longer.
_COOKIE_SECONDS = 400 * 24 * 60 * 60


def routes() -> list[Route]:
    return [Route("/api/household", _back_up, methods=["POST"])]


async def _back_up(request: Request) -> Response:
    sent = await read_as(request, Household, limits.BACKUP_BYTES)
    charge(request)
    token = request.cookies.get(COOKIE, "")
    if not _TOKEN.fullmatch(token):
        token = token_urlsafe(32)
    response = reply(service_of(request).households.merge(token, sent))
    # With no path, a browser keeps it to this route's folder, under whatever sub-path a proxy adds.
    response.set_cookie(
        COOKIE,
        token,
        max_age=_COOKIE_SECONDS,
        path=None,
        secure=request.headers.get("origin", "").startswith("https:"),
        httponly=True,
        samesite="strict",
    )
    return response
