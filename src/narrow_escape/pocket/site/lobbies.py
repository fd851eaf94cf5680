"""A new lobby of each game as the service describes it, for a page to show until Python is up."""

import asyncio
from collections.abc import Iterable
from contextlib import closing

from msgspec import json

from narrow_escape.core.kit import Kit
from narrow_escape.core.plain import Plain
from narrow_escape.pocket.host import Host, Kind
from narrow_escape.pocket.store import LoggedStore

_CODE = "SAMPLE"
_SECRET = "the-secret-of-a-sample"


async def sample_lobbies(kits: Iterable[Kit], build: str) -> dict[str, Plain]:
    return {kit.name: await _first_state(kit, build) for kit in kits}


async def _first_state(kit: Kit, build: str) -> Plain:
    posted: asyncio.Queue[tuple[Kind, bytes]] = asyncio.Queue()
    with closing(LoggedStore([], lambda *_: None)) as store:
        host = Host(lambda kind, _, content: posted.put_nowait((kind, content)), build, store)
        wish = {"game": kit.name, "seats": [{}] * kit.rules.players[0], "device": _SECRET}
        host.call(0, "create_named_room", json.encode([wish, _CODE, _SECRET]).decode())
        await posted.get()
        host.connect(0, _CODE)
        hello = {"type": "hello", "protocol": 1, "keys": [_SECRET], "device": _SECRET}
        host.send(0, json.encode(hello).decode())
        state: Plain = json.decode(posted.get_nowait()[1])
        host.close(0)
    # The invitation is random, and two builds of the same source should be the same.
    state["room"] |= {"invite": "", "link": ""}
    return state
