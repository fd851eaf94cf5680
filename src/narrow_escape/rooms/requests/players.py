"""Requests that add, change and remove a player: one's own, or for the host anyone."""

from msgspec import UNSET

from narrow_escape.core.errors import IllegalMove
from narrow_escape.core.rules import Adjust
from narrow_escape.core.words import message_of, shell_words
from narrow_escape.rooms.clients.ticket import Ticket
from narrow_escape.rooms.errors import Refusal
from narrow_escape.rooms.model import lobby, players, seats
from narrow_escape.rooms.model.data import Player
from narrow_escape.rooms.model.helps import helps_of
from narrow_escape.rooms.model.state import Draft, check_step_limit
from narrow_escape.rooms.protocol import incoming
from narrow_escape.rooms.room import Room


def join(room: Room, ticket: Ticket, request: incoming.Join) -> None:
    client, shares = ticket.client, request.shares
    wait = request.wait and shares is None and not room.data.lobby
    if not wait and (shares is None or not client.host):
        lobby.check_open(room.data)
    if request.outside and (request.bot or shares is not None):
        raise Refusal("an outside bot has no level, and shares no seat")
    if request.bot and not client.host:
        raise Refusal(shell_words("host.players.only_host_adds_bot"))
    if shares is not None:
        client.check_holds(shares)
        room.data.player(shares)
    with room.change(ticket) as draft:
        data = draft.data
        player = players.add(data, request, [] if request.bot else [client.device_for_seat()], wait)
        if not (player.name or player.bot or client.players or client.waiting):
            player.name = client.name
        player.suit = request.suit and player.is_bot
        if request.outside:
            player.bot, player.outside, player.person, player.age = "normal", True, None, None
        seats.share(data, player, shares)
        lobby.follow_ages(data)


def edit(room: Room, ticket: Ticket, request: incoming.Edit) -> None:
    ticket.client.check_holds(request.player)
    with room.change(ticket) as draft:
        player = draft.data.player_or_waiting(request.player)
        players.describe(player, request)
        if request.hush is not UNSET:
            player.hush = request.hush
        if request.bot:
            draft.data.covers.pop(player.id, None)
        if request.shares is not UNSET:
            lobby.check_open(draft.data)
            if not ticket.client.host:
                raise Refusal(shell_words("host.seats.only_host_shares"))
            seats.share(draft.data, player, request.shares)
        adjust_rules(room, draft, player)
        lobby.follow_ages(draft.data)


def remove(room: Room, ticket: Ticket, request: incoming.Remove) -> None:
    ticket.client.check_holds(request.player)
    with room.change(ticket) as draft:
        data = draft.data
        player = data.player_or_waiting(request.player)
        if player in data.waiting:
            data.waiting.remove(player)
        else:
            players.remove(data, player, in_play=not data.lobby)
            lobby.follow_ages(data)


def adjust_rules(room: Room, draft: Draft, player: Player) -> None:
    """Pass changed helps to the game in play."""
    kit, match = room.kit, draft.match
    if match is None or match.winners is not None or player not in draft.data.seated:
        return
    seat = draft.data.seat_of(player)
    before = helps_of(kit, room.data, room.data.seated[seat])
    after = helps_of(kit, draft.data, player)
    for help_ in kit.helps:
        if help_.option and before[help_.key] != after[help_.key]:
            check_step_limit(match)
            order = Adjust(seat, help_.key, after[help_.key])
            try:
                if Adjust not in kit.rules.orders:
                    raise IllegalMove(shell_words("host.players.help_fixed"))
                match.obey(order, room.last_instant(match))
            except IllegalMove as error:
                raise Refusal(
                    shell_words(
                        "host.players.help_must_wait", help=help_.label, cause=message_of(error)
                    )
                ) from None
