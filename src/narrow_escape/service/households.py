"""A spare copy of what each browser keeps: its family, its own cards and its seats."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from narrow_escape.core.plain import Plain
from narrow_escape.rooms.model.keys import digest
from narrow_escape.rooms.storage.store import Backups

MOST_ENTRIES = 200
"""In each collection: this many things, and as many notes that one was removed."""
_MOST_COLLECTIONS = 16

Name = Annotated[str, Meta(min_length=1, max_length=64)]


class Entry(Struct):
    value: Plain | None
    """`None` once it has been removed, so that an older copy cannot bring it back."""
    changed: Annotated[int, Meta(ge=0, lt=2**53)]


Collection = Annotated[dict[Name, Entry], Meta(max_length=2 * MOST_ENTRIES)]


class Household(Struct):
    """What the values mean is the pages' business: see `web/toolkit/collections.js`."""

    collections: Annotated[dict[Name, Collection], Meta(max_length=_MOST_COLLECTIONS)]


class Households:
    def __init__(self, backups: Backups) -> None:
        self._backups = backups

    def merge(self, token: str, sent: Household) -> Household:
        """Keep the later of each entry. Only the same secret `token` reaches the same copy."""
        key = digest(token)
        stored = self._backups.get(key)
        held = _read(stored)
        names = [*{**held, **sent.collections}][:_MOST_COLLECTIONS]
        merged = Household(
            {name: _merged(held.get(name, {}), sent.collections.get(name, {})) for name in names}
        )
        if merged.collections != held:
            self._backups.put(key, msgspec.json.encode(merged))
        return merged


def _read(stored: bytes | None) -> dict[str, Collection]:
    """A damaged copy counts as none, so that the browser's own takes its place."""
    try:
        return msgspec.json.decode(stored or b"", type=Household).collections
    except msgspec.DecodeError:
        return {}


def _merged(held: Collection, sent: Collection) -> Collection:
    oldest_first = sorted([*held.items(), *sent.items()], key=lambda item: item[1].changed)
    latest = sorted(dict(oldest_first).items(), key=lambda item: -item[1].changed)
    things = [item for item in latest if item[1].value is not None]
    removals = [item for item in latest if item[1].value is None]
    return dict(things[:MOST_ENTRIES] + removals[:MOST_ENTRIES])
