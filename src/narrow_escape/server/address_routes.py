"""Routes that help other devices to find this server."""

from io import BytesIO

import segno
from msgspec import UNSET, Struct, UnsetType
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from narrow_escape.core.errors import shown
from narrow_escape.rooms.client import HOME_NETWORK
from narrow_escape.server.context import caller_of, context_of
from narrow_escape.server.exchange import charge, read_as, reply
from narrow_escape.server.urls import authority, check_public_url

_MAX_QR_BYTES = 400
_OWN_NAMES = ("localhost", "127.0.0.1", "[::1]")


class _Choice(Struct, forbid_unknown_fields=True):
    public_url: str | UnsetType | None = UNSET
    home_url: str | UnsetType = UNSET


def routes() -> list[Route]:
    return [Route("/api/addresses", _addresses, methods=["GET", "POST"]), Route("/api/qr", _qr)]


async def _addresses(request: Request) -> Response:
    context = context_of(request)
    site, editable = context.house.site, not context.fixed_url and _at_the_server(request)
    if request.method == "POST":
        choice = await read_as(request, _Choice)
        if not editable:
            raise HTTPException(
                403, "the address is set with --public-url, or else on the server's own computer"
            )
        _choose(request, choice)
    # The home network's layout is no business of the internet's.
    host, public = authority(request.headers.get("host", "")), site.public_url
    at_home = caller_of(request).network == HOME_NETWORK and (
        not public or host != authority(public)
    )
    return reply(
        {
            "home_urls": context.home_urls if at_home else [],
            "home_url": site.home_url if at_home else None,
            "public_url": public,
            "url": site.url,
            "editable": editable,
        }
    )


def _at_the_server(request: Request) -> bool:
    """A tunnel also calls from this machine, but under a name that is not the machine's own."""
    name = authority(request.headers.get("host", ""))
    return caller_of(request).local and (
        name in _OWN_NAMES or name.rpartition(":")[0] in _OWN_NAMES
    )


def _choose(request: Request, choice: _Choice) -> None:
    context = context_of(request)
    site = context.house.site
    if choice.home_url is not UNSET and choice.home_url not in context.home_urls:
        raise HTTPException(400, f"{shown(choice.home_url)} is not an address of this computer")
    if choice.public_url is not UNSET:
        try:
            site.public_url = check_public_url(choice.public_url) if choice.public_url else None
        except ValueError as error:
            raise HTTPException(400, f"the address {error}") from None
    if choice.home_url is not UNSET:
        site.home_url = choice.home_url
    context.house.readdress()


async def _qr(request: Request) -> Response:
    text = request.query_params.get("text", "")
    if not 0 < len(text.encode()) <= _MAX_QR_BYTES:
        raise HTTPException(400, f"text is needed, of {_MAX_QR_BYTES} bytes at most")
    charge(request)
    picture = BytesIO()
    code = segno.make_qr(text, error="m")
    code.save(picture, kind="svg", border=3, light="#fff", omitsize=True, xmldecl=False)
    headers = {"cache-control": "private, max-age=86400"}
    return Response(picture.getvalue(), 200, headers, "image/svg+xml")
