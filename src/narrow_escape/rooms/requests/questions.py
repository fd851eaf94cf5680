"""Requests that change nothing, and are answered to the one client that asked."""

import asyncio
from functools import partial

from msgspec import Raw

from narrow_escape.core.bots import Lookout
from narrow_escape.core.match import Match
from narrow_escape.core.words import shell_words, with_phrases
from narrow_escape.rooms.clients.client import Client
from narrow_escape.rooms.errors import Refusal, StoreError
from narrow_escape.rooms.model.awards import give_awards
from narrow_escape.rooms.model.helps import helps_of
from narrow_escape.rooms.model.pointing import is_meant_for
from narrow_escape.rooms.model.sitters import Sitter, sitter_of
from narrow_escape.rooms.protocol.incoming import Ceremony, Coach, Lesson, Peek, Sight
from narrow_escape.rooms.protocol.outgoing import Answer, Results, SeatSight, encode
from narrow_escape.rooms.requests.lessons import script
from narrow_escape.rooms.requests.refusals import refuse
from narrow_escape.rooms.room import Room
from narrow_escape.rooms.storage.history import Outcome

Question = Peek | Coach | Ceremony | Lesson | Sight

_MOST_UNANSWERED = 8
_GAMES_IN_CEREMONY = 50
_EVENTS_AT_ONCE = 200


def answer(room: Room, client: Client, question: Question) -> None:
    if isinstance(question, Peek):
        match = _match(room)
        covered = {room.data.seat_of(room.data.player(one)) for one in client.covers}
        if question.seat not in client.seats | covered:
            raise Refusal(shell_words("host.questions.peek_needs_key"))
        client.tell(Answer(question.id, match.view(frozenset([question.seat]))))
        return
    if isinstance(question, Sight):
        client.tell(Answer(question.id, _sight(room, client, question)))
        return
    if isinstance(question, Lesson):
        client.tell(Answer(question.id, script(room.data.game)))
        return
    if client.open_questions >= _MOST_UNANSWERED:
        raise Refusal(shell_words("host.limits.questions"), "limit")
    future = _advice(room, client, question) if isinstance(question, Coach) else _ceremony(room)
    client.open_questions += 1
    future.add_done_callback(partial(_reply, room, client, question.id))


def _match(room: Room) -> Match:
    if room.match is None:
        raise Refusal(shell_words("host.game.not_started"))
    return room.match


def _sight(room: Room, client: Client, question: Sight) -> SeatSight:
    """Not for people, since the legal moves may hold a puzzle's answer."""
    match, seat, data = _match(room), question.seat, room.data
    if seat not in client.seats or not data.seated[seat].outside:
        raise Refusal("only an outside bot has a sight, and only of its own seat")
    # Events that were told stay true until the next game or undo.
    era = f"{data.number}.{data.undos}"
    earlier, _, told = question.after.rpartition(".")
    first = min(int(told), len(match.events)) if earlier == era else 0
    last = min(first + _EVENTS_AT_ONCE, len(match.events))
    seats = range(match.setup.players)
    return SeatSight(
        prompt=room.prompt(match, seat),
        view=match.view(frozenset([seat])),
        legal=match.rules.legal_moves(match.state, seat),
        events=match.events[first:last],
        first=first,
        more=last < len(match.events),
        mark=f"{era}.{last}",
        people=[other for other in seats if data.seated[other].bot is None],
        side=[other for other in seats if is_meant_for(room.kit, other, seat)],
        watched=any(one.device is not None and not one.is_bot for one in room.clients.present),
    )


def _advice(room: Room, client: Client, question: Coach) -> asyncio.Future[object]:
    match, kit, data = _match(room), room.kit, room.data
    seat = match.check_seat(question.seat)
    client.check_may_play(seat)
    if kit.coach is None:
        raise Refusal(shell_words("host.questions.no_coach"))
    if not helps_of(kit, data, data.seated[seat]).get("coach", True):
        raise Refusal(shell_words("host.questions.coach_off"))
    coach, frozen = kit.coach, match.copy()
    return room.workers.questions.run(
        lambda: with_phrases(coach(Lookout(frozen).sight(seat), question.question))
    )


def _ceremony(room: Room) -> asyncio.Future[object]:
    """Every screen asks at once, and they all wait for one answer."""
    numbers = room.history.ended[-_GAMES_IN_CEREMONY:]
    present = [sitter_of(player) for player in room.data.players if not player.left]
    if room.ceremony is None or room.ceremony[0] != (numbers, present):
        room.ceremony = (numbers, present), asyncio.create_task(_awards(room, numbers, present))
    return room.ceremony[1]


async def _awards(room: Room, numbers: range, present: list[Sitter]) -> object:
    try:
        outcomes = [found for number in numbers if (found := await room.history.outcome(number))]
    except StoreError:
        room.ceremony = None
        raise
    return await room.workers.questions.run(lambda: Raw(encode(_results(outcomes, present))))


def _results(outcomes: list[Outcome], present: list[Sitter]) -> Results:
    awards = give_awards((credit for _, credited in outcomes for credit in credited), present)
    return Results([result for result, _ in outcomes], with_phrases(awards))


def _reply(room: Room, client: Client, question_id: str, future: asyncio.Future[object]) -> None:
    client.open_questions -= 1
    if future.cancelled():
        return
    try:
        client.tell(Answer(question_id, future.result()))
    except Exception as error:
        refuse(room, client, question_id, error)
