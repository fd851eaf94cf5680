"""Requests that move a seat to another device, or change the order of play."""

from contextlib import suppress

from narrow_escape.core.words import shell_words
from narrow_escape.rooms.clients.client import Client
from narrow_escape.rooms.clients.ticket import Ticket
from narrow_escape.rooms.errors import Refusal
from narrow_escape.rooms.model import lobby, players, seats
from narrow_escape.rooms.protocol import incoming
from narrow_escape.rooms.requests.players import adjust_rules
from narrow_escape.rooms.room import Room


def offer(room: Room, ticket: Ticket, request: incoming.Offer) -> None:
    ticket.client.check_holds(request.player)
    with room.change(ticket) as draft:
        player = draft.data.player(request.player)
        player.open = request.open
        player.offered_by = ticket.client.device if request.open else None


def claim(room: Room, ticket: Ticket, request: incoming.Claim) -> None:
    with room.change(ticket) as draft:
        data = draft.data
        player = data.player(request.player)
        if not (player.open or ticket.client.host):
            raise Refusal(shell_words("host.seats.taken"))
        players.move_to_device(data, player, ticket.client.device_for_seat())
        if request.person and request.person != player.person:
            player = players.replace(data, player)
            player.name = ticket.client.name
        players.describe(player, request)
        # Someone who was waiting for the next game now has a seat in it.
        data.waiting = [one for one in data.waiting if one.person != (player.person or "")]
        # A help that this game can no longer change is no reason to leave the seat empty.
        with suppress(Refusal):
            adjust_rules(room, draft, player)
        lobby.follow_ages(data)


def reclaim(room: Room, ticket: Ticket, request: incoming.Reclaim) -> None:
    ticket.client.device_for_seat()
    if request.player is not None:
        room.data.player(request.player)
    ticket.client.reclaims = request.player
    ticket.acknowledge(room.version)
    room.broadcaster.send_presence()


def answer_reclaim(room: Room, ticket: Ticket, asker: Client, player_id: int, allow: bool) -> None:
    ticket.client.check_holds(player_id)
    with room.change(ticket) as draft:
        data = draft.data
        if allow:
            players.move_to_device(data, data.player(player_id), asker.device_for_seat())
        asker.reclaims = None
    room.broadcaster.send_presence()


def cover(room: Room, ticket: Ticket, request: incoming.Cover) -> None:
    client = ticket.client
    client.check_holds(request.player)
    if request.on and not client.host:
        raise Refusal(shell_words("host.access.only_host"))
    if request.on and room.status in ("lobby", "over"):
        raise Refusal(shell_words("host.game.none_in_play"))
    with room.change(ticket) as draft:
        player = draft.data.player(request.player)
        if request.on:
            draft.data.covers[player.id] = client.device or min(client.keys)
        else:
            draft.data.covers.pop(player.id, None)


def reorder(room: Room, ticket: Ticket, request: incoming.Reorder) -> None:
    with room.change(ticket) as draft:
        seats.reorder(draft.data, request.players)
        draft.data.ordered |= draft.data.lobby and room.kit.starter == "youngest"


def youngest(room: Room, ticket: Ticket, request: incoming.Youngest) -> None:
    with room.change(ticket) as draft:
        data = draft.data
        data.youngest = None if request.player is None else data.player(request.player).id
        data.ordered = False
        if data.lobby and room.kit.starter == "youngest":
            lobby.arrange(data)
