"""Requests that start, pause and steer a game. Each commits its draft, or raises."""

from msgspec import UNSET

from narrow_escape.games import find_kit
from narrow_escape.rooms import lobby, messages
from narrow_escape.rooms.errors import Refusal
from narrow_escape.rooms.room import Room, Ticket
from narrow_escape.rooms.sheet import Sheet


def start(room: Room, draft: Sheet, ticket: Ticket, request: object) -> None:
    if not draft.lobby:
        raise Refusal("the game has already started")
    match = lobby.deal(draft)
    lobby.begin(draft, match)
    room.commit(ticket, draft, match)


def next_game(room: Room, draft: Sheet, ticket: Ticket, request: messages.Next) -> None:
    if request.number not in (None, draft.number):
        raise Refusal("another game has already begun", "stale")
    kit = find_kit(draft.game if request.game is None else request.game)
    another, ordered = kit.name != draft.game, bool(draft.next_order)
    lobby.move_on(draft, kit)
    if another:
        lobby.spread_out(draft)
    if request.options is not None:
        lobby.set_options(draft, request.options)
    if request.arrange and not ordered:
        lobby.arrange(draft)
    if request.start:
        start(room, draft, ticket, request)
    else:
        room.commit(ticket, draft)


def rematch(room: Room, draft: Sheet, ticket: Ticket, request: messages.Rematch) -> None:
    if not (ticket.client.host or ticket.client.players):
        raise Refusal("only a player can ask for a rematch")
    if room.ledger.status != "over":
        raise Refusal("a game is already under way", "stale")
    staying = sum(not player.left for player in draft.seated)
    enough = staying in room.ledger.kit.rules.players
    next_game(room, draft, ticket, messages.Next(id=request.id, arrange=True, start=enough))


def configure(room: Room, draft: Sheet, ticket: Ticket, request: messages.Configure) -> None:
    lobby.check_open(draft)
    if request.game not in (None, draft.game):
        lobby.move_on(draft, find_kit(request.game))
        lobby.spread_out(draft)
        lobby.arrange(draft)
    lobby.set_options(draft, draft.options.get(draft.game, {}) | request.options)
    if request.components is not UNSET:
        lobby.set_components(draft, request.components)
    room.commit(ticket, draft)


def pause(room: Room, draft: Sheet, ticket: Ticket, request: messages.Request) -> None:
    match = room.ledger.match
    if match is None or match.winners is not None:
        raise Refusal("no game is being played")
    draft.paused = isinstance(request, messages.Pause)
    if draft.paused:
        match.advance(room.last_instant(match))
    room.commit(ticket, draft)


def order(room: Room, draft: Sheet, ticket: Ticket, request: messages.Order) -> None:
    match = room.ledger.match
    if match is None:
        raise Refusal("the game has not started")
    match.obey(match.read_order(request.order), room.last_instant(match))
    room.commit(ticket)


def undo(room: Room, draft: Sheet, ticket: Ticket, request: messages.Undo) -> None:
    if request.version not in (None, room.ledger.version):
        raise Refusal("the game has moved on", "stale")
    earlier, seat = room.ledger.game_in_play().undone(), room.ledger.undoable_seat()
    if seat is None:
        raise Refusal("a bot's move cannot be taken back")
    ticket.client.check_may_play(seat)
    draft.undos += 1
    room.commit(ticket, draft, earlier)
