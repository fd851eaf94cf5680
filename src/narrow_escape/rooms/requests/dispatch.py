"""Who may ask for what, which handler does it, and that each request is done once."""

from collections.abc import Callable
from typing import Any

from narrow_escape.core.words import shell_words
from narrow_escape.rooms import limits
from narrow_escape.rooms.clients.client import Client
from narrow_escape.rooms.clients.ticket import Ticket
from narrow_escape.rooms.errors import Refusal
from narrow_escape.rooms.protocol import incoming
from narrow_escape.rooms.requests import (
    access,
    games,
    lessons,
    moves,
    players,
    questions,
    seats,
    tips,
)
from narrow_escape.rooms.requests.refusals import refuse
from narrow_escape.rooms.room import Room

_Handlers = dict[type[incoming.Request], Callable[[Room, Ticket, Any], None]]
_FOR_HOST: _Handlers = {
    incoming.Start: games.start,
    incoming.Next: games.next_game,
    incoming.Configure: games.configure,
    incoming.Pause: games.pause_or_resume,
    incoming.Resume: games.pause_or_resume,
    incoming.Order: moves.order,
    incoming.Reorder: seats.reorder,
    incoming.Youngest: seats.youngest,
    incoming.Appoint: access.appoint_host,
    incoming.Lock: access.lock,
}
_HANDLERS: _Handlers = _FOR_HOST | {
    incoming.Rematch: games.rematch,
    incoming.Skip: games.skip,
    incoming.Undo: moves.undo,
    incoming.Join: players.join,
    incoming.Edit: players.edit,
    incoming.Remove: players.remove,
    incoming.Offer: seats.offer,
    incoming.Claim: seats.claim,
    incoming.Reclaim: seats.reclaim,
    incoming.Cover: seats.cover,
    incoming.Admit: access.admit,
    incoming.TakeOver: access.take_over,
    incoming.Learn: lessons.learn,
    incoming.Beat: lessons.take_beat,
    incoming.LeaveLesson: lessons.leave,
    incoming.Explain: tips.explain,
    incoming.Understood: tips.understood,
}


def handle(room: Room, client: Client, request: incoming.Request) -> None:
    """Answer a request, now or soon, with exactly one `ack`, `answer` or `refused`."""
    try:
        if client not in room.clients.present:
            raise Refusal(shell_words("host.access.not_let_in"))
        if isinstance(request, incoming.Move):
            _move(room, client, request)
        elif isinstance(request, questions.Question):
            questions.answer(room, client, request)
        else:
            _change(room, client, request)
    except Exception as error:
        refuse(room, client, request.id, error)


def _move(room: Room, client: Client, request: incoming.Move) -> None:
    client.check_may_play(request.seat)
    ticket = Ticket(client, request.id, request.seat)
    if _is_new(room, ticket) and (wait := moves.move(room, ticket, request)):
        room.hold(wait, lambda: handle(room, client, request))


def _change(room: Room, client: Client, request: incoming.Request) -> None:
    if type(request) in _FOR_HOST and not client.host:
        raise Refusal(shell_words("host.access.only_host"))
    if not client.digests:
        raise Refusal("that needs a key, or a device in the hello")
    # Each of several hosts has its own ids, which stay the same as it takes over.
    owner = "host" if room.data.host in client.digests else min(client.digests)[:12]
    ticket = Ticket(client, request.id, owner)
    if _is_new(room, ticket):
        _HANDLERS[type(request)](room, ticket, request)


def _is_new(room: Room, ticket: Ticket) -> bool:
    """Repeat the `ack` of a request that was carried out before; for a new one, get ready."""
    version = room.version_made_by(ticket)
    if version is not None:
        ticket.acknowledge(version)
        return False
    if room.version >= limits.CHANGES:
        raise Refusal(shell_words("host.limits.history"), "limit")
    room.recover()
    return True
