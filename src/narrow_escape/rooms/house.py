"""All the rooms of one server. A room is in memory only while it is in use."""

import asyncio
import logging
import time
from collections.abc import Set

from narrow_escape.core.plain import Plain
from narrow_escape.core.record import Record
from narrow_escape.rooms import door, limits, lobby
from narrow_escape.rooms.errors import DamagedRoom, Refusal, StoreError
from narrow_escape.rooms.keys import new_code
from narrow_escape.rooms.ledger import Ledger, rebuild
from narrow_escape.rooms.messages import NewRoom
from narrow_escape.rooms.room import Room
from narrow_escape.rooms.site import Site
from narrow_escape.rooms.store import Store

_DAY = 24 * 60 * 60
_DELETIONS_AT_ONCE = 50
_log = logging.getLogger(__name__)


class House:
    def __init__(self, store: Store, site: Site) -> None:
        self.site = site
        self.open_rooms: dict[str, Room] = {}
        self._store = store
        self._count = store.count()

    def __contains__(self, code: str) -> bool:
        return code.upper() in self.open_rooms or self._store.has(code.upper())

    def create(self, wish: NewRoom) -> Plain:
        """Store a new room, and return its code and keys: the only time that they are known."""
        if self._count >= limits.ROOMS:
            raise Refusal("this server has as many rooms as it can hold", "limit")
        sheet, host_key, keys = lobby.new_sheet(wish)
        match = lobby.deal(sheet) if wish.start else None
        if match is not None:
            lobby.begin(sheet, match)
        code = new_code()
        while code in self:
            code = new_code()
        ledger = Ledger(self._store, code, sheet)
        ledger.save(None, sheet, match)
        self._count += 1
        self.open_rooms[code] = Room(ledger, self.site)
        return {"code": code, "host_key": host_key, "seats": [{"key": key} for key in keys]}

    def find(self, code: str) -> Room | None:
        code = code.upper()
        if code not in self.open_rooms:
            try:
                ledger = Ledger.load(self._store, code)
            except DamagedRoom as error:
                _log.warning("room %s is damaged: %s", code, error)
                # The cause may quote a secret of the game, so only the log has it.
                raise DamagedRoom("what was saved of this room is damaged") from None
            if ledger is not None:
                self.open_rooms[code] = Room(ledger, self.site)
        room = self.open_rooms.get(code)
        if room is not None:
            room.used = time.monotonic()
        return room

    async def record(self, room: Room, number: int) -> Record | None:
        """One of a room's games. The caller must know that its secrets no longer matter."""
        game = self._store.game(room.ledger.code, number)
        return None if game is None else (await asyncio.to_thread(rebuild, game.record)).record()

    def summary(self, code: str, digests: Set[str]) -> Plain | None:
        """What the home page shows of a room, for a device that has a place in it."""
        try:
            stored = self._store.room(code.upper())
            room = self.find(code) if stored and stored.sheet.knows(digests) else None
        except DamagedRoom:
            return None
        if stored is None or room is None:
            return None
        sheet = room.ledger.sheet
        return {
            "code": room.ledger.code,
            "game": sheet.game,
            "status": room.ledger.status,
            "number": sheet.number,
            "touched": stored.touched,
            "players": [
                {"id": player.id, "name": player.name, "character": player.character}
                for player in sheet.players
            ],
        }

    def readdress(self) -> None:
        """The site's address has changed: every room gets a new link."""
        for room in self.open_rooms.values():
            room.readdress()
            door.review(room)

    def tidy(self) -> None:
        """Put idle rooms out of memory, and delete old ones."""
        now = time.monotonic()
        for code, room in list(self.open_rooms.items()):
            if room.audience.clients or room.audience.waiting:
                room.used = now
            elif now - room.used > limits.IDLE_SECONDS:
                self.open_rooms.pop(code).close()
        today = time.time()
        try:
            old = self._store.untouched(
                today - limits.KEEP_DAYS * _DAY, today - limits.KEEP_UNUSED_DAYS * _DAY
            )
            for code in [code for code in old if code not in self.open_rooms][:_DELETIONS_AT_ONCE]:
                self._store.delete(code)
                self._count -= 1
        except StoreError as error:
            _log.warning("old rooms were not deleted: %s", error)

    def close(self) -> None:
        while self.open_rooms:
            self.open_rooms.popitem()[1].close()
