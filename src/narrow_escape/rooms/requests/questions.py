"""Requests that change nothing, and are answered to the one client that asked."""

import asyncio
from collections.abc import Callable
from functools import partial

from narrow_escape.core.bots import Lookout
from narrow_escape.core.match import Match
from narrow_escape.core.words import shell_words, with_phrases
from narrow_escape.rooms.clients.client import Client
from narrow_escape.rooms.errors import Refusal
from narrow_escape.rooms.model.helps import helps_of
from narrow_escape.rooms.protocol.incoming import Ceremony, Coach, Peek
from narrow_escape.rooms.protocol.outgoing import Answer
from narrow_escape.rooms.requests.ceremony import hold_ceremony
from narrow_escape.rooms.requests.refusals import refuse
from narrow_escape.rooms.room import Room

Question = Peek | Coach | Ceremony

_MOST_UNANSWERED = 16
_GAMES_IN_CEREMONY = 50


def answer(room: Room, client: Client, question: Question) -> None:
    if isinstance(question, Peek):
        match = _match(room)
        if question.seat not in client.seats:
            raise Refusal(shell_words("host.questions.peek_needs_key"))
        client.tell(Answer(question.id, match.view(frozenset([question.seat]))))
        return
    if room.open_questions >= _MOST_UNANSWERED:
        raise Refusal(shell_words("host.limits.questions"), "limit")
    work = _advice(room, client, question) if isinstance(question, Coach) else _awards(room)
    room.open_questions += 1
    future = room.workers.questions.run(work)
    future.add_done_callback(partial(_reply, room, client, question.id))


def _match(room: Room) -> Match:
    if room.match is None:
        raise Refusal(shell_words("host.game.not_started"))
    return room.match


def _advice(room: Room, client: Client, question: Coach) -> Callable[[], object]:
    match, kit, data = _match(room), room.kit, room.data
    seat = match.check_seat(question.seat)
    client.check_may_play(seat)
    if kit.coach is None:
        raise Refusal(shell_words("host.questions.no_coach"))
    if not helps_of(kit, data, data.seated[seat]).get("coach", True):
        raise Refusal(shell_words("host.questions.coach_off"))
    return partial(kit.coach, Lookout(match).sight(seat), question.question)


def _awards(room: Room) -> Callable[[], object]:
    numbers = range(max(1, room.data.number + 1 - _GAMES_IN_CEREMONY), room.data.number + 1)
    games = {n: game for n in numbers if (game := room.stored_game(n)) is not None}
    present = [player.id for player in room.data.players if not player.left]
    return partial(hold_ceremony, games, present)


def _reply(room: Room, client: Client, question_id: str, future: asyncio.Future[object]) -> None:
    room.open_questions -= 1
    try:
        client.tell(Answer(question_id, with_phrases(future.result())))
    except Exception as error:
        refuse(room, client, question_id, error)
