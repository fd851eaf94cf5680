"""All that a page can ask for. A host carries the question here, and the answer back."""

from functools import partial

from narrow_escape.core import components
from narrow_escape.core.errors import SetupError
from narrow_escape.core.kit import Kit
from narrow_escape.core.plain import Plain
from narrow_escape.core.rules import AnyRules
from narrow_escape.core.words import shell_words
from narrow_escape.games import find_kit
from narrow_escape.rooms import limits
from narrow_escape.rooms.clients.client import Channel
from narrow_escape.rooms.environment import Environment
from narrow_escape.rooms.limits import Bucket
from narrow_escape.rooms.model.keys import digest
from narrow_escape.rooms.protocol.incoming import MyRooms, NewRoom
from narrow_escape.rooms.protocol.outgoing import CreatedRoom, RoomSummary
from narrow_escape.rooms.registry import Registry
from narrow_escape.rooms.storage.store import Store
from narrow_escape.service.assets import Assets
from narrow_escape.service.catalogue import describe_games
from narrow_escape.service.connection import Connection
from narrow_escape.service.download import record_of
from narrow_escape.service.drafts import find_problem
from narrow_escape.service.errors import NotFound, StillSecret
from narrow_escape.service.households import Households
from narrow_escape.service.replay import replay_as_json
from narrow_escape.service.trials import Progress, Trials, TryBox


class Service:
    """It runs on an event loop. Its answers encode as JSON; its errors are `errors.EXPECTED`."""

    def __init__(self, store: Store, assets: Assets, environment: Environment) -> None:
        self.rooms = Registry(store, environment)
        self.households = Households(store.backups)
        self.assets = assets
        self.addresses = environment.addresses
        self._workers = environment.workers
        self._trials = Trials(environment.workers.trials)
        self._now = environment.now
        self._store = store

    def check_health(self) -> None:
        """Raise `StoreError`, which says why, unless a move could be kept now."""
        self._store.check()

    def catalogue(self) -> Plain:
        return describe_games(self.assets)

    def default_components(self, game: str) -> str:
        return components.default_text(_rules_of(game))

    async def check_components(self, game: str, file: bytes) -> Plain:
        read = partial(components.read_components, _rules_of(game), file)
        return {"components": await self._workers.uploads.run(read)}

    async def read_draft(self, game: str, file: bytes) -> Plain:
        read = partial(components.read_components, _rules_of(game), file, draft=True)
        return {"components": await self._workers.uploads.run(read)}

    async def try_box(self, game: str, wish: TryBox, asker: str = "") -> Progress:
        return await self._trials.go_on(_kit_of(game), wish, asker)

    def find_problem(self, game: str, components: Plain) -> Plain:
        return {"problem": find_problem(_rules_of(game), components)}

    async def replay(self, record: bytes) -> bytes:
        """Already JSON, as a long game is slow to encode."""
        return await self._workers.uploads.run(partial(replay_as_json, record))

    def create_room(self, wish: NewRoom) -> CreatedRoom:
        return self.rooms.create(wish)

    def create_named_room(self, wish: NewRoom, code: str, host_key: str) -> None:
        """For a page that shows its lobby before the host is up. To ask again changes nothing."""
        if code not in self.rooms:
            self.rooms.create(wish, code.upper(), host_key)

    async def my_rooms(self, mine: MyRooms) -> dict[str, list[RoomSummary]]:
        device = [] if mine.device is None else [mine.device]
        found, most = [], limits.RESULTS_AT_ONCE
        for room in mine.rooms:
            digests = {*map(digest, room.keys + device)}
            if summary := await self.rooms.summary(room.code, digests, room.after, most):
                found.append(summary)
                most -= len(summary.results)
        return {"rooms": found}

    async def record(self, code: str, number: int | None = None, people: bool = False) -> Plain:
        """One of a room's games, by default the current one, once its secrets no longer matter."""
        room = await self.rooms.find(code)
        if room is None:
            raise NotFound(shell_words("host.access.no_such_room"))
        number = room.data.number if number is None else number
        if number == room.data.number and room.status != "over":
            raise StillSecret(shell_words("host.records.secret"))
        game = await room.history.game(number)
        if game is None:
            raise NotFound(shell_words("host.records.no_such_game", number=number))
        return await self._workers.records.run(partial(record_of, game, people))

    def connect(self, channel: Channel, code: str, guesses: Bucket | None = None) -> Connection:
        """`guesses` counts wrong codes and keys; a host shares one among a caller's connections."""
        guesses = guesses or Bucket(limits.GUESSES, self._now)
        return Connection(channel, code, self.rooms, guesses, self._now)


def _rules_of(game: str) -> AnyRules:
    return _kit_of(game).rules


def _kit_of(game: str) -> Kit:
    try:
        return find_kit(game)
    except SetupError as error:
        raise NotFound(str(error)) from None
