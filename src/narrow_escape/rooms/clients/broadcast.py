"""Telling a room's clients what each of them may know."""

from collections.abc import Iterable

from msgspec import Raw

from narrow_escape.core.match import Match
from narrow_escape.core.plain import Plain
from narrow_escape.rooms.clients.client import Client, Clients
from narrow_escape.rooms.clients.hosts import Hosts
from narrow_escape.rooms.clients.room_info import describe_room
from narrow_escape.rooms.clock import Alarm, Clock, Countdown
from narrow_escape.rooms.environment import Environment
from narrow_escape.rooms.model.state import RoomState
from narrow_escape.rooms.protocol.outgoing import Knock, Presence, SeatRequest, State, You, encode

_MOST_EVENTS = 200


class Broadcaster:
    def __init__(
        self,
        state: RoomState,
        clients: Clients,
        hosts: Hosts,
        clock: Clock,
        countdown: Countdown,
        environment: Environment,
    ) -> None:
        self._state = state
        self._clients = clients
        self._hosts = hosts
        self._hosts_away = Alarm(self.send_presence)
        self._clock = clock
        self._countdown = countdown
        self._environment = environment
        self._room_info = b""

    def welcome(self, client: Client) -> None:
        """Send a newcomer its first state, which has no events."""
        client.find_place(self._state.data)
        match = self._state.match
        client.events_told = 0 if match is None else len(match.events)
        self.send_state([client])
        self.send_presence()

    def forget_room_info(self) -> None:
        """The room's data or address has changed, so the next state describes the room again."""
        self._room_info = b""
        for client in self._clients.present:
            client.find_place(self._state.data)

    def rewind(self, events: int) -> None:
        """The match was replaced by one in which only the events after these are news."""
        for client in self._clients.present:
            client.events_told = min(client.events_told, events)

    def send_state(self, clients: Iterable[Client]) -> None:
        """Clients with the same keys and the same past share one encoding."""
        current = self._state
        if not self._room_info:
            self._room_info = encode(describe_room(current, self._environment))
        match, room_info, state = current.match, self._room_info, self._common_state()
        state.countdown, state.skip = self._countdown.left(), current.skip
        state.tip = None if self._countdown.tip is None else self._countdown.tip.name
        told, prefix = None, current.prompt_prefix
        acting = [] if match is None else match.rules.to_act(match.state)
        events = 0 if match is None else len(match.events)
        encoded: dict[object, bytes] = {}
        for client in clients:
            channel = client.channel
            client.behind = channel.congested
            if client.behind:
                continue
            introduce = client.room_told is not room_info
            kind = client if introduce else (client.seats, client.host, client.events_told)
            message = encoded.get(kind)
            if message is None:
                if match is not None:
                    _add_game(state, match, client, acting, prefix)
                    if client.events_told != told:
                        told = client.events_told
                        state.events = Raw(encode(match.events[told:][-_MOST_EVENTS:]))
                state.you = state.room = None
                if introduce:
                    state.you = _place_of(client)
                    state.room = Raw(room_info)
                message = encoded[kind] = encode(state)
            channel.send(message)
            client.room_told, client.events_told = room_info, events

    def send_presence(self) -> None:
        present, hosts = self._clients.present, self._hosts
        hosts.watch(self._hosts_away)
        pages = [client for client in present if client.device is not None]
        if not pages:
            return
        data, away = self._state.data, hosts.away
        connected = sorted(self._clients.players())
        hosting = sorted({player for client in present if client.host for player in client.players})
        watchers = sum(not client.players for client in present)
        knocking = [Knock(one.number, one.name) for one in self._clients.waiting]
        if data.locked and not data.has_offer:
            knocking = []
        ids = {player.id for player in data.players}
        asking = [
            SeatRequest(one.number, one.name, one.reclaims)
            for one in present
            if one.reclaims is not None and one.reclaims in ids
        ]
        speakers = [client for client in present if client.tv]
        musicians = self._clients.musicians()
        for client in pages:
            channel = client.channel
            musician = musicians.get(channel.network)
            networks = {tv.channel.network for tv in speakers if tv is not client}
            presence = Presence(
                connected=connected,
                watchers=watchers,
                knocking=knocking if client.host else [],
                tv=channel.network in networks,
                tv_elsewhere=bool(networks - {channel.network}),
                music="here" if musician is client else "elsewhere" if musician else None,
                hosts=hosting,
                host_away=away,
                may_take_over=hosts.may_take_over(client),
                asking=[
                    one
                    for one in asking
                    if client.host or one.guest == client.number or one.player in client.players
                ],
            )
            message = encode(presence)
            if message != client.presence_told and not channel.congested:
                client.presence_told = message
                channel.send(message)

    def close(self) -> None:
        self._hosts_away.cancel()

    def catch_up(self, client: Client) -> None:
        """Send what a client missed while its channel was congested."""
        if client in self._clients.present:
            self.send_state([client] if client.behind else [])
            self.send_presence()

    def relay(self, message: Plain, sender: Client | None) -> None:
        encoded = encode(message)
        for client in self._clients.present:
            if client is not sender and not client.channel.congested:
                client.channel.send(encoded)

    def _common_state(self) -> State:
        current, data, match = self._state, self._state.data, self._state.match
        view = Raw(encode(match.view())) if match and match.rules.seats_see_alike else None
        clock, undo = self._clock.now(), current.undoable_seat()
        return State(
            current.version, current.status, data.game, data.number, clock, undo, view, {}, {}, []
        )


def _add_game(
    state: State, match: Match, client: Client, acting: list[int], prompt_prefix: str
) -> None:
    """Fill in what this client may know and do."""
    rules = match.rules
    if not rules.seats_see_alike:
        state.view = match.view(client.seats)
    state.legal, state.prompt = {}, {}
    for seat in client.playable:
        state.legal[seat] = rules.offered_moves(match.state, seat) if seat in acting else ()
        state.prompt[seat] = prompt_prefix + match.prompt(seat)


def _place_of(client: Client) -> You:
    seats = sorted(client.seats)
    return You(client.host, seats, client.players, client.waiting, client.covers, client.name)
