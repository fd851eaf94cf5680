"""All the rooms of one server. A room is in memory only while it is in use."""

import asyncio
import logging
import time
from collections.abc import Set
from contextlib import suppress

from narrow_escape.core.words import shell_words
from narrow_escape.rooms import limits
from narrow_escape.rooms.environment import Environment, Sliced
from narrow_escape.rooms.errors import DamagedRoom, MissingGame, Refusal, StoreError
from narrow_escape.rooms.model import lobby
from narrow_escape.rooms.model.keys import new_code
from narrow_escape.rooms.protocol.incoming import NewRoom
from narrow_escape.rooms.protocol.outgoing import CreatedRoom, PlayerSummary, RoomSummary, SeatKey
from narrow_escape.rooms.room import Room
from narrow_escape.rooms.storage.journal import Journal
from narrow_escape.rooms.storage.store import Store

_DAY = 24 * 60 * 60
_DELETIONS_AT_ONCE = 50
_log = logging.getLogger(__name__)


class Registry:
    def __init__(self, store: Store, environment: Environment) -> None:
        self._environment = environment
        self.open_rooms: dict[str, Room] = {}
        self._store = store
        self._count = 0
        # A store that cannot be read has logged why, and will refuse each request.
        with suppress(StoreError):
            self._count = store.count()
        self._loading: dict[str, asyncio.Task[None]] = {}
        self._started = environment.now()

    def __contains__(self, code: str) -> bool:
        return code.upper() in self.open_rooms or self._store.has(code.upper())

    def create(self, wish: NewRoom, code: str = "", host_key: str = "") -> CreatedRoom:
        """Store a new room, and return its code and keys: the only time that they are known."""
        if self._count >= limits.ROOMS:
            raise Refusal(shell_words("host.limits.rooms"), "limit")
        data, host_key, keys = lobby.new_room(wish, host_key)
        match = lobby.start(data) if wish.start else None
        while not code or code in self:
            code = new_code()
        journal = Journal.create(self._store, code, data, match)
        self._count += 1
        self.open_rooms[code] = Room(journal, self._environment, host_seen=self._environment.now())
        return CreatedRoom(code, host_key, [SeatKey(key) for key in keys])

    async def find(self, code: str) -> Room | None:
        """A room that is not in memory is read a little at a time, once for all who ask."""
        code = code.upper()
        if code not in self.open_rooms:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(
                    self._environment.pacer.run(self.load(code))
                )
                self._loading[code].add_done_callback(lambda _: self._loading.pop(code))
            await asyncio.shield(self._loading[code])
        return self.in_memory(code)

    def in_memory(self, code: str) -> Room | None:
        room = self.open_rooms.get(code.upper())
        if room is not None:
            room.last_used = self._environment.now()
        return room

    def load(self, code: str) -> Sliced[None]:
        try:
            journal = yield from Journal.load(self._store, code)
        except MissingGame:
            raise
        except DamagedRoom as error:
            _log.warning("room %s is damaged: %s", code, error)
            # The cause may quote a secret of the game, so only the log has it.
            raise DamagedRoom(shell_words("host.faults.damaged_room")) from None
        if journal is not None:
            self.open_rooms[code] = Room(journal, self._environment, host_seen=self._started)

    async def summary(
        self, code: str, digests: Set[str], after: int | None, most: int
    ) -> RoomSummary | None:
        """What the home page shows of a room, for a device that has a place in it."""
        await asyncio.sleep(0)
        try:
            stored = self._store.room(code.upper())
            room = await self.find(code) if stored and stored.data.knows(digests) else None
            if stored is None or room is None:
                return None
            results = [] if after is None else await room.history.results(after, most)
        except DamagedRoom:
            return None
        data = room.data
        return RoomSummary(
            code=room.code,
            game=data.game,
            status=room.status,
            number=data.number,
            touched=stored.touched,
            players=[
                PlayerSummary(one.id, one.person, one.name, one.character) for one in data.players
            ],
            host=data.is_host(digests),
            yours=[one.id for one in data.held_by(digests) + data.waiting_for(digests)],
            results=results,
        )

    def readdress(self) -> None:
        """The address has changed: every room gets a new link."""
        for room in self.open_rooms.values():
            room.readdress()

    def tidy(self) -> None:
        """Put idle rooms out of memory, and delete old ones."""
        now = self._environment.now()
        for code, room in list(self.open_rooms.items()):
            if room.clients.present or room.clients.waiting:
                room.last_used = now
            elif now - room.last_used > limits.IDLE_SECONDS:
                self.open_rooms.pop(code).close()
        today = time.time()
        try:
            old = self._store.untouched(
                today - limits.KEEP_DAYS * _DAY, today - limits.KEEP_UNUSED_DAYS * _DAY
            )
            unused = [
                code for code in old if code not in self.open_rooms and code not in self._loading
            ]
            for code in unused[:_DELETIONS_AT_ONCE]:
                self._store.delete(code)
                self._count -= 1
            self._store.backups.expire(today - limits.KEEP_BACKUP_DAYS * _DAY)
        except StoreError as error:
            _log.warning("old rooms were not deleted: %s", error)

    def close(self) -> None:
        for task in self._loading.values():
            task.cancel()
        while self.open_rooms:
            self.open_rooms.popitem()[1].close()
