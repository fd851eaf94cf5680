"""Telling a room's clients what each of them may know."""

from collections.abc import Iterable, Sequence

import msgspec
from msgspec import Raw, Struct

from narrow_escape.core.plain import Plain
from narrow_escape.core.rules import Event, Move, View
from narrow_escape.rooms.client import Client
from narrow_escape.rooms.clock import Clock
from narrow_escape.rooms.ledger import Ledger, Status
from narrow_escape.rooms.portrait import portray
from narrow_escape.rooms.site import Site

_MOST_EVENTS = 200
_encode = msgspec.json.Encoder().encode


class State(Struct, tag="state", omit_defaults=True, gc=False):
    version: int
    status: Status
    game: str
    number: int
    clock: int
    undo: int | None
    view: View | Raw | None
    legal: dict[int, Sequence[Move]]
    prompt: dict[int, str]
    events: list[Event]
    you: Plain | None = None
    room: Raw | None = None


class Audience:
    def __init__(self, ledger: Ledger, clock: Clock, site: Site) -> None:
        self.clients: list[Client] = []
        self.waiting: list[Client] = []
        """Those at the door, who are told nothing."""
        self._ledger = ledger
        self._clock = clock
        self._site = site
        self._portrait = b""

    def add(self, client: Client) -> None:
        self.clients.append(client)
        client.find_place(self._ledger.sheet)
        match = self._ledger.match
        client.events_told = 0 if match is None else len(match.events)
        self.send_state([client])
        self.send_presence()

    def remove(self, client: Client) -> None:
        for group in (self.clients, self.waiting):
            if client in group:
                group.remove(client)
        self.send_presence()

    def devices(self) -> list[str]:
        return [client.device for client in self.clients if client.device is not None]

    def redraw(self) -> None:
        """The sheet or the site has changed, so the next state describes the room again."""
        self._portrait = b""
        for client in self.clients:
            client.find_place(self._ledger.sheet)

    def rewind(self, events: int) -> None:
        """The match was replaced by one in which only the events after these are news."""
        for client in self.clients:
            client.events_told = min(client.events_told, events)

    def send_state(self, clients: Iterable[Client]) -> None:
        """Clients with the same keys and the same past share one encoding."""
        ledger = self._ledger
        if not self._portrait:
            self._portrait = _encode(portray(ledger, self._site))
        sheet, match, portrait = ledger.sheet, ledger.match, self._portrait
        state = State(
            version=ledger.version,
            status=ledger.status,
            game=sheet.game,
            number=sheet.number,
            clock=self._clock.now(),
            undo=ledger.undoable_seat(),
            view=None,
            legal={},
            prompt={},
            events=[],
        )
        if match is not None and match.rules.seats_see_alike:
            state.view = Raw(_encode(match.view()))
        encoded: dict[object, bytes] = {}
        for client in clients:
            client.behind = client.wire.congested
            if client.behind:
                continue
            introduce = client.room_told is not portrait
            kind = client if introduce else (client.seats, client.host, client.events_told)
            if kind not in encoded:
                self._fill(state, client, introduce)
                encoded[kind] = _encode(state)
            client.wire.send(encoded[kind])
            client.room_told = portrait
            client.events_told = 0 if match is None else len(match.events)

    def send_presence(self) -> None:
        pages = [client for client in self.clients if client.device is not None]
        if not pages:
            return
        shared = {
            "type": "presence",
            "connected": sorted({one for client in self.clients for one in client.players}),
            "watchers": sum(not client.players for client in self.clients),
        }
        knocking = [{"guest": client.number, "name": client.name} for client in self.waiting]
        speakers = [client for client in self.clients if client.tv]
        for client in pages:
            near = any(
                tv is not client and tv.wire.network == client.wire.network for tv in speakers
            )
            heard = client.host and not self._ledger.sheet.locked
            message = _encode(shared | {"knocking": knocking if heard else [], "tv": near})
            if message != client.presence_told and not client.wire.congested:
                client.presence_told = message
                client.wire.send(message)

    def catch_up(self, client: Client) -> None:
        """Send what a client missed while its wire was congested."""
        if client in self.clients:
            self.send_state([client] if client.behind else [])
            self.send_presence()

    def relay(self, message: Plain, sender: Client | None) -> None:
        encoded = _encode(message)
        for client in self.clients:
            if client is not sender and not client.wire.congested:
                client.wire.send(encoded)

    def _fill(self, state: State, client: Client, introduce: bool) -> None:
        ledger, match = self._ledger, self._ledger.match
        if match is not None:
            seats = range(match.setup.players) if client.host else sorted(client.seats)
            if not match.rules.seats_see_alike:
                state.view = match.view(client.seats)
            state.legal, state.prompt = {}, {}
            for seat in seats:
                state.legal[seat] = match.rules.offered_moves(match.state, seat)
                state.prompt[seat] = ledger.prompt(match, seat)
            state.events = match.events[max(client.events_told, len(match.events) - _MOST_EVENTS) :]
        state.you = state.room = None
        if introduce:
            state.you = {
                "host": client.host,
                "seats": sorted(client.seats),
                "players": client.players,
            }
            state.room = Raw(self._portrait)
