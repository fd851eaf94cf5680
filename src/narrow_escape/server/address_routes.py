"""Routes that help other devices to find this server."""

from msgspec import UNSET, Struct, UnsetType
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from narrow_escape.core.errors import shown
from narrow_escape.core.words import shell_words
from narrow_escape.rooms.clients.client import HOME_NETWORK
from narrow_escape.server.bodies import charge, read_as, reply
from narrow_escape.server.context import at_the_server, caller_of, context_of
from narrow_escape.server.errors import HttpError
from narrow_escape.server.urls import authority, check_public_url
from narrow_escape.service.qr import qr_svg


class _Choice(Struct, forbid_unknown_fields=True):
    public_url: str | UnsetType | None = UNSET
    home_url: str | UnsetType = UNSET


def routes() -> list[Route]:
    return [Route("/api/addresses", _addresses, methods=["GET", "POST"]), Route("/api/qr", _qr)]


async def _addresses(request: Request) -> Response:
    book = context_of(request).address_book
    addresses, editable = book.addresses, not book.fixed_url and at_the_server(request)
    if request.method == "POST":
        choice = await read_as(request, _Choice)
        if not editable:
            raise HttpError(403, shell_words("host.addresses.fixed"))
        _choose(request, choice)
    # The home network's layout is no business of the internet's.
    host, public = authority(request.headers.get("host", "")), addresses.public_url
    at_home = caller_of(request).network == HOME_NETWORK and (
        not public or host != authority(public)
    )
    return reply(
        {
            "home_urls": book.home_urls if at_home else [],
            "home_url": addresses.home_url if at_home else None,
            "public_url": public,
            "url": addresses.url,
            "editable": editable,
            "reach": book.reach,
        }
    )


def _choose(request: Request, choice: _Choice) -> None:
    context = context_of(request)
    book = context.address_book
    if choice.home_url is not UNSET and choice.home_url not in book.home_urls:
        raise HttpError(400, shell_words("host.addresses.not_ours", address=shown(choice.home_url)))
    if choice.public_url is not UNSET:
        try:
            tunnel = check_public_url(choice.public_url) if choice.public_url else None
        except ValueError:
            raise HttpError(
                400, shell_words("host.addresses.malformed", address=shown(choice.public_url))
            ) from None
        book.choose_tunnel(tunnel)
    if choice.home_url is not UNSET:
        book.choose_home(choice.home_url)
    context.service.rooms.readdress()


async def _qr(request: Request) -> Response:
    charge(request)
    picture = qr_svg(request.query_params.get("text", ""))
    return Response(picture, 200, {"cache-control": "private, max-age=86400"}, "image/svg+xml")
