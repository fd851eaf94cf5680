"""Requests that add a step to the game in play, or take one back."""

from narrow_escape.core.words import shell_words
from narrow_escape.rooms.clients.client import Client
from narrow_escape.rooms.clients.ticket import Ticket
from narrow_escape.rooms.errors import Refusal
from narrow_escape.rooms.model.state import check_step_limit
from narrow_escape.rooms.protocol import incoming
from narrow_escape.rooms.room import Room


def move(room: Room, ticket: Ticket, request: incoming.Move) -> int:
    """Returns 0, or how many milliseconds too early the move is."""
    room.expire(ticket.client.allowance)
    seat, match = request.seat, room.match
    if request.prompt is not None and match is not None:
        current = room.prompt(match, match.check_seat(seat))
        if request.prompt != current:
            raise Refusal(shell_words("host.game.moved_on"), "stale")
    if request.until is not None and room.clock.now() > request.until:
        raise Refusal(shell_words("host.game.moved_on"), "stale")
    chosen = room.game_in_play().read_move(request.move)
    if room.data.covers:
        _end_cover(room, ticket.client, seat)
    return room.play(seat, chosen, ticket)


def order(room: Room, ticket: Ticket, request: incoming.Order) -> None:
    with room.change(ticket) as draft:
        match = draft.match
        if match is None:
            raise Refusal(shell_words("host.game.not_started"))
        check_step_limit(match)
        match.obey(match.read_order(request.order), room.last_instant(match))


def undo(room: Room, ticket: Ticket, request: incoming.Undo) -> None:
    if request.version not in (None, room.version):
        raise Refusal(shell_words("host.game.moved_on"), "stale")
    match, seat = room.game_in_play(), room.undoable_seat()
    if match.undoable is None:
        raise Refusal(shell_words("match.no_undo"))
    if seat is None:
        raise Refusal(shell_words("host.game.bots_move_stays"))
    ticket.client.check_may_play(seat)
    with room.change(ticket) as draft:
        draft.match = room.without_last_step(match)
        draft.data.undos += 1


def _end_cover(room: Room, client: Client, seat: int) -> None:
    """A player who moves is back, and the move is their own."""
    data = room.data
    back = [
        player.id
        for player in data.held_by(client.digests)
        if player.id in data.covers
        and player.id not in client.covers
        and data.seat_of(player) == seat
    ]
    if back:
        with room.change() as draft:
            for player_id in back:
                del draft.data.covers[player_id]
