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
from narrow_escape.rooms.model.state import Draft
from narrow_escape.rooms.protocol import incoming
from narrow_escape.rooms.room import Room


def join(room: Room, ticket: Ticket, request: incoming.Join) -> None:
    client, shares = ticket.client, None if request.shares is UNSET else request.shares
    if shares is None or not client.host:
        lobby.check_open(room.data)
    if request.bot and not client.host:
        raise Refusal(shell_words("host.players.only_host_adds_bot"))
    if shares is not None:
        client.check_holds(shares)
        room.data.player(shares)
    with room.change(ticket) as draft:
        player = players.add(draft.data, request, [] if request.bot else [client.device_for_seat()])
        seats.share(draft.data, player, shares)


def edit(room: Room, ticket: Ticket, request: incoming.Edit) -> None:
    ticket.client.check_holds(request.player)
    with room.change(ticket) as draft:
        player = draft.data.player(request.player)
        players.describe(player, request)
        if request.hush is not UNSET:
            player.hush = request.hush
        if request.shares is not UNSET:
            lobby.check_open(draft.data)
            if not ticket.client.host:
                raise Refusal(shell_words("host.seats.only_host_shares"))
            seats.share(draft.data, player, request.shares)
        player.left = player.left and player.bot is not None
        _adjust_rules(room, draft, player)


def remove(room: Room, ticket: Ticket, request: incoming.Remove) -> None:
    ticket.client.check_holds(request.player)
    with room.change(ticket) as draft:
        data = draft.data
        players.remove(data, data.player(request.player), in_play=not data.lobby)
    room.admission.review()


def _adjust_rules(room: Room, draft: Draft, player: Player) -> None:
    """Pass changed helps to the game in play."""
    kit, match = room.kit, draft.match
    if match is None or match.winners is not None or player.shares is not None:
        return
    before = helps_of(kit, room.data, room.data.player(player.id))
    after = helps_of(kit, draft.data, player)
    for help_ in kit.helps:
        if help_.option and before[help_.key] != after[help_.key]:
            order = Adjust(draft.data.seat_of(player), help_.key, after[help_.key])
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
