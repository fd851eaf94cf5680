"""Where a room takes requests: who may ask for what, and that each is done once."""

import logging
from collections.abc import Callable
from typing import Any

from narrow_escape.core.errors import IllegalMove, SetupError
from narrow_escape.rooms import (
    game_requests,
    limits,
    messages,
    party_requests,
    questions,
)
from narrow_escape.rooms.client import Client
from narrow_escape.rooms.errors import Refusal, StoreError
from narrow_escape.rooms.room import Room, Ticket
from narrow_escape.rooms.sheet import Sheet

_log = logging.getLogger(__name__)


def handle(room: Room, client: Client, request: messages.Request) -> None:
    """Answer a request, now or soon, with exactly one `ack`, `answer` or `refused`."""
    try:
        if client not in room.audience.clients:
            raise Refusal("the host has not let you in")
        if isinstance(request, messages.Move):
            _move(room, client, request)
        elif isinstance(request, questions.Question):
            questions.answer(room, client, request)
        else:
            _change(room, client, request)
    except Refusal as refusal:
        client.refuse(request.id, refusal.code, str(refusal))
    except (IllegalMove, SetupError) as error:
        client.refuse(request.id, "illegal", str(error))
    except StoreError as error:
        client.refuse(request.id, "unavailable", str(error))
    except Exception:
        _log.exception("room %s: a request failed", room.ledger.code)
        room.ledger.revert()
        room.bots.recast()
        client.refuse(request.id, "unavailable", "the server failed; its log says more")


def _is_new(room: Room, ticket: Ticket) -> bool:
    """Repeat the `ack` of a request that was carried out before; for a new one, get ready."""
    version = room.ledger.receipts.get(ticket.receipt)
    if version is not None:
        ticket.acknowledge(version)
    elif room.ledger.version >= limits.CHANGES:
        raise Refusal("this room's history is full: make a new room", "limit")
    elif room.ledger.trouble is not None:
        room.mend()
    return version is None


def _move(room: Room, client: Client, request: messages.Move) -> None:
    seat, ledger = request.seat, room.ledger
    client.check_may_play(seat)
    ticket = Ticket(client, request.id, seat)
    if not _is_new(room, ticket):
        return
    room.expire(max(client.allowance, room.allowance()))
    if request.prompt is not None and ledger.match is not None:
        current = ledger.prompt(ledger.match, ledger.match.check_seat(seat))
        if request.prompt != current:
            raise Refusal("the game has moved on", "stale")
    match = ledger.game_in_play()
    wait = room.play(seat, match.read_move(request.move), client.allowance, ticket)
    if wait:
        room.hold(wait, lambda: handle(room, client, request))


def _change(room: Room, client: Client, request: messages.Request) -> None:
    kind = type(request)
    if kind in _FOR_HOST and not client.host:
        raise Refusal("only the host can do that")
    if not client.digests:
        raise Refusal("that needs a key, or a device in the hello")
    ticket = Ticket(client, request.id, "host" if client.host else min(client.digests)[:12])
    if _is_new(room, ticket):
        (_FOR_HOST | _FOR_ANYONE)[kind](room, room.ledger.sheet.draft(), ticket, request)


_Handlers = dict[type[messages.Request], Callable[[Room, Sheet, Ticket, Any], None]]
_FOR_HOST: _Handlers = {
    messages.Start: game_requests.start,
    messages.Next: game_requests.next_game,
    messages.Configure: game_requests.configure,
    messages.Pause: game_requests.pause,
    messages.Resume: game_requests.pause,
    messages.Order: game_requests.order,
    messages.Appoint: party_requests.appoint,
    messages.Reorder: party_requests.reorder,
    messages.Youngest: party_requests.youngest,
    messages.Lock: party_requests.lock,
    messages.Admit: party_requests.admit,
}
_FOR_ANYONE: _Handlers = {
    messages.Rematch: game_requests.rematch,
    messages.Undo: game_requests.undo,
    messages.Join: party_requests.join,
    messages.Edit: party_requests.edit,
    messages.Remove: party_requests.remove,
    messages.Offer: party_requests.offer,
    messages.Claim: party_requests.claim,
}
