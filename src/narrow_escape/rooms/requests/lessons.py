"""Requests that begin a lesson, take it a beat further, and leave it."""

from functools import cache

from msgspec import Raw

from narrow_escape.core.lesson import rehearse
from narrow_escape.core.plain import plain
from narrow_escape.core.words import shell_words
from narrow_escape.games import find_kit
from narrow_escape.rooms.clients.client import Client
from narrow_escape.rooms.clients.ticket import Ticket
from narrow_escape.rooms.clock import COUNTDOWN_SECONDS
from narrow_escape.rooms.errors import Refusal
from narrow_escape.rooms.model import lessons
from narrow_escape.rooms.model.data import RoomData
from narrow_escape.rooms.protocol import incoming
from narrow_escape.rooms.protocol.outgoing import Course, encode
from narrow_escape.rooms.room import Room


def learn(room: Room, ticket: Ticket, request: incoming.Learn) -> None:
    """A game in play waits for those who have a seat in it."""
    client = ticket.client
    if lessons.course_of(room.data, _own(client), client.host) is not None:
        raise Refusal(shell_words("host.lessons.begun"), "stale")
    with room.change(ticket) as draft:
        data, match = draft.data, draft.match
        lessons.begin(data, room.version + 1, _own(client), client.host)
        running = room.status == "playing" or room.countdown.left() is not None
        if match is not None and running and lessons.holds_up_game(data):
            data.paused = data.paused_for_lesson = True
            room.countdown.cancel()
            match.advance(room.last_instant(match))


def take_beat(room: Room, ticket: Ticket, request: incoming.Beat) -> None:
    with room.change(ticket) as draft:
        course = _course(draft.data, ticket.client)
        beats = lessons.lesson_of(draft.data.game).beats
        if (request.lesson, request.beat) != (course.id, course.beat) or course.beat >= len(beats):
            raise Refusal(shell_words("host.game.moved_on"), "stale")
        if request.move != plain(beats[course.beat].move):
            raise Refusal(shell_words("host.lessons.other_move"))
        course.beat += 1


def leave(room: Room, ticket: Ticket, request: incoming.LeaveLesson) -> None:
    """A game that only waited for lessons counts down once its last player is back."""
    client = ticket.client
    _course(room.data, client)
    with room.change(ticket) as draft:
        data = draft.data
        lessons.leave(data, _own(client), room.clients.players())
        if data.paused_for_lesson and not lessons.holds_up_game(data):
            data.paused_for_lesson = False
            room.countdown.start(COUNTDOWN_SECONDS)


@cache
def script(game: str) -> Raw:
    return Raw(encode(rehearse(find_kit(game).rules, lessons.lesson_of(game))))


def _own(client: Client) -> set[int]:
    return {*client.players, *client.waiting}


def _course(data: RoomData, client: Client) -> Course:
    course = lessons.course_of(data, _own(client), client.host)
    if course is None:
        raise Refusal(shell_words("host.lessons.over"), "stale")
    return course
