"""Requests that hold the game still while a rule is explained."""

from narrow_escape.core.match import Match
from narrow_escape.core.words import shell_words
from narrow_escape.rooms import limits
from narrow_escape.rooms.clients.ticket import Ticket
from narrow_escape.rooms.clock import Tip
from narrow_escape.rooms.errors import Refusal
from narrow_escape.rooms.protocol import incoming
from narrow_escape.rooms.room import Room

TIP_SECONDS = 14
_REFUND_MS = 2000
"""A turn gets back so much of the time since its last move, in which the page asked for the tip."""


def explain(room: Room, ticket: Ticket, request: incoming.Explain) -> None:
    """The pause ends by itself, so that nobody who walks away can keep the others waiting."""
    client = ticket.client
    if not client.players:
        raise Refusal(shell_words("host.tips.only_player"))
    room.expire(client.allowance)
    match = room.game_in_play()
    if request.tip in room.data.tips:
        raise Refusal(shell_words("host.tips.given"))
    if len(room.data.tips) >= limits.TIPS:
        raise Refusal(shell_words("host.limits.tips", most=limits.TIPS), "limit")
    timed = _people_on_the_clock(room, match)
    if not all(map(client.may_play, timed)):
        raise Refusal(shell_words("host.tips.clock_runs"), "stale")
    with room.change(ticket) as draft:
        draft.data.paused = True
        draft.data.tips.append(request.tip)
        match.advance(max(match.now, room.last_instant(match) - (_REFUND_MS if timed else 0)))
        room.countdown.start(TIP_SECONDS, Tip(request.tip, request.countdown or bool(timed)))


def understood(room: Room, ticket: Ticket, request: incoming.Understood) -> None:
    if not (ticket.client.players or ticket.client.host):
        raise Refusal(shell_words("host.tips.only_player"))
    if room.countdown.tip is None or room.countdown.tip.name != request.tip:
        raise Refusal(shell_words("host.game.moved_on"), "stale")
    room.end_wait(ticket)


def _people_on_the_clock(room: Room, match: Match) -> list[int]:
    acting = [] if match.deadline is None else match.rules.to_act(match.state)
    return [seat for seat in acting if room.data.seated[seat].bot is None]
