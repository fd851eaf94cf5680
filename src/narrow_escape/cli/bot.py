"""`narrow-escape bot`."""

import asyncio
import re
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

import typer

from narrow_escape.cli.mistakes import Mistake, printable
from narrow_escape.core.errors import shown
from narrow_escape.lab.entrants import read_entrants
from narrow_escape.lab.faults import Fault, Guarded
from narrow_escape.rooms import limits
from narrow_escape.server.urls import is_home_name

if TYPE_CHECKING:
    from narrow_escape.lab.guest.line import Invitation

_ROOM_PATH = re.compile(r"(.*)/r/([\w%.~-]+)/?", re.ASCII)
_SOCKET_SCHEMES = {"http": "ws", "https": "wss"}


def bot(
    link: Annotated[str, typer.Argument(metavar="LINK", help="The room's invitation link.")],
    spec: Annotated[str, typer.Option("--bot", metavar="BOT", help="module:Class, or a level.")],
    name: Annotated[
        str | None, typer.Option(metavar="TEXT", help="By default, the name of the class.")
    ] = None,
) -> None:
    """Seat a bot of your own in a room. It plays until Ctrl+C, or until the host removes it."""
    # Imported late: a server need not carry a client.
    from narrow_escape.lab.guest.visit import CannotStay, Visit

    invitation = read_link(link)
    [entrant], _ = read_entrants([spec])
    if entrant.level is None:
        try:
            Guarded(entrant.maker(), 0)
        except Fault as fault:
            raise Mistake(f"{entrant.name} {fault}") from None
    name = name or entrant.name.rpartition(":")[2][: limits.NAME]
    visit = Visit(invitation, entrant, name, lambda news: print(printable(news), flush=True))
    try:
        asyncio.run(visit.stay())
    except CannotStay as refusal:
        raise Mistake(f"cannot play at {link.partition('#')[0]}: {refusal}") from None
    except KeyboardInterrupt:
        asyncio.run(visit.leave())


def read_link(link: str) -> "Invitation":
    from narrow_escape.lab.guest.line import Invitation

    with suppress(ValueError):
        url = urlsplit(link.strip())
        found = _ROOM_PATH.fullmatch(url.path)
        if found and url.scheme in _SOCKET_SCHEMES and url.hostname and url.port != 0:
            address = f"{_SOCKET_SCHEMES[url.scheme]}://{url.netloc}{found[1]}"
            socket_url = f"{address}/api/rooms/{found[2]}/ws"
            return Invitation(socket_url, url.fragment, is_home_name(url.netloc))
    raise Mistake(f"a room's link looks like http://192.168.1.5:8642/r/CODE#..., not {shown(link)}")
