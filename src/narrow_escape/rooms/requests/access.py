"""Requests about who may come in, and who is the host."""

from narrow_escape.core.words import shell_words
from narrow_escape.rooms.clients.ticket import Ticket
from narrow_escape.rooms.errors import Refusal
from narrow_escape.rooms.model.players import remember
from narrow_escape.rooms.protocol import incoming
from narrow_escape.rooms.requests.seats import answer_reclaim
from narrow_escape.rooms.room import Room


def appoint_host(room: Room, ticket: Ticket, request: incoming.Appoint) -> None:
    """Only a device that is here can become the host, so that the role is not sent to nowhere."""
    player, own = room.data.player(request.player), ticket.client.digests
    theirs = (one for one in room.clients.present if player.id in one.players and not one.is_bot)
    device = next(filter(None, (one.device for one in theirs if own.isdisjoint(one.digests))), None)
    if device is None:
        raise Refusal(shell_words("host.players.not_here"))
    with room.change(ticket) as draft:
        data = draft.data
        remember(data.guests, [data.host, *data.other_hosts])
        data.host, data.other_hosts, data.tv = device, [], None


def take_over(room: Room, ticket: Ticket, request: incoming.TakeOver) -> None:
    client = ticket.client
    if not (client.host or room.hosts.may_take_over(client)):
        key = "host.access.needs_seat" if room.hosts.away else "host.access.host_not_away"
        raise Refusal(shell_words(key))
    with room.change(ticket) as draft:
        remember(draft.data.other_hosts, [client.device] if client.device else [*client.keys])


def lock(room: Room, ticket: Ticket, request: incoming.Lock) -> None:
    with room.change(ticket) as draft:
        data = draft.data
        data.locked = request.locked
        if request.locked:
            remember(
                data.guests, [one for one in room.clients.devices() if one not in data.retired]
            )


def admit(room: Room, ticket: Ticket, request: incoming.Admit) -> None:
    asker = next((one for one in room.clients.present if one.number == request.guest), None)
    if asker is not None and asker.reclaims is not None:
        answer_reclaim(room, ticket, asker, asker.reclaims, request.allow)
        return
    if not ticket.client.host:
        raise Refusal(shell_words("host.access.only_host"))
    guest = next((one for one in room.clients.waiting if one.number == request.guest), None)
    if guest is None:
        raise Refusal(shell_words("host.access.no_longer_waiting"), "stale")
    with room.change(ticket) as draft:
        remember(draft.data.guests, [guest.device] if request.allow and guest.device else [])
    if not request.allow:
        room.admission.turn_away(guest, "the host did not let you in")
    elif guest in room.clients.waiting:
        guest.came_for_offer = False
        room.admission.let_in(guest)
