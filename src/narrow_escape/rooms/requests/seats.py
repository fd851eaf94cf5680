"""Requests that move a seat to another device, or change the order of play."""

from narrow_escape.core.words import shell_words
from narrow_escape.rooms.clients.ticket import Ticket
from narrow_escape.rooms.errors import Refusal
from narrow_escape.rooms.model import lobby, players, seats
from narrow_escape.rooms.protocol import incoming
from narrow_escape.rooms.room import Room


def offer(room: Room, ticket: Ticket, request: incoming.Offer) -> None:
    ticket.client.check_holds(request.player)
    with room.change(ticket) as draft:
        draft.data.player(request.player).open = request.open


def claim(room: Room, ticket: Ticket, request: incoming.Claim) -> None:
    with room.change(ticket) as draft:
        player = draft.data.player(request.player)
        if not (player.open or ticket.client.host):
            raise Refusal(shell_words("host.seats.taken"))
        # Whoever gives up a seat may still watch, even if the room is locked.
        players.remember(draft.data.guests, player.holders)
        players.hand_over(draft.data, player, [ticket.client.device_for_seat()])
        player.bot, player.left = None, False


def reorder(room: Room, ticket: Ticket, request: incoming.Reorder) -> None:
    with room.change(ticket) as draft:
        seats.reorder(draft.data, request.players)


def youngest(room: Room, ticket: Ticket, request: incoming.Youngest) -> None:
    with room.change(ticket) as draft:
        data = draft.data
        data.youngest = None if request.player is None else data.player(request.player).id
        if data.lobby and room.kit.starter == "youngest":
            lobby.arrange(data)
