"""Requests about who may come in, and who is the host."""

from narrow_escape.core.words import shell_words
from narrow_escape.rooms.clients.ticket import Ticket
from narrow_escape.rooms.errors import Refusal
from narrow_escape.rooms.model.players import remember
from narrow_escape.rooms.protocol import incoming
from narrow_escape.rooms.room import Room


def appoint_host(room: Room, ticket: Ticket, request: incoming.Appoint) -> None:
    """Only a device that is here can become the host, so that the role is not sent to nowhere."""
    player = room.data.player(request.player)
    others = (one for one in room.clients.present if player.id in one.players and not one.host)
    device = next(filter(None, (one.device for one in others)), None)
    if device is None:
        raise Refusal(shell_words("host.players.not_here"))
    with room.change(ticket) as draft:
        remember(draft.data.guests, [draft.data.host])
        draft.data.host = device


def lock(room: Room, ticket: Ticket, request: incoming.Lock) -> None:
    with room.change(ticket) as draft:
        data = draft.data
        data.locked = request.locked
        if request.locked:
            remember(
                data.guests, [one for one in room.clients.devices() if one not in data.retired]
            )
    room.admission.review()


def admit(room: Room, ticket: Ticket, request: incoming.Admit) -> None:
    guest = next((one for one in room.clients.waiting if one.number == request.guest), None)
    if guest is None:
        raise Refusal(shell_words("host.access.no_longer_waiting"), "stale")
    with room.change(ticket) as draft:
        remember(draft.data.guests, [guest.device] if request.allow and guest.device else [])
    if request.allow:
        room.admission.let_in(guest)
    else:
        room.admission.turn_away(guest, "the host did not let you in")
