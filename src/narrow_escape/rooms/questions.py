"""Requests that change nothing, and are answered to the one client that asked."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from narrow_escape.core.bots import Lookout
from narrow_escape.core.errors import IllegalMove
from narrow_escape.core.match import Match
from narrow_escape.core.words import with_phrases
from narrow_escape.rooms.ceremony import hold_ceremony
from narrow_escape.rooms.client import Client
from narrow_escape.rooms.errors import Refusal
from narrow_escape.rooms.helps import helps_of
from narrow_escape.rooms.messages import Ceremony, Coach, Peek
from narrow_escape.rooms.room import Room

Question = Peek | Coach | Ceremony

_ADVISER = ThreadPoolExecutor(1, "questions")
_MOST_UNANSWERED = 16
_GAMES_IN_CEREMONY = 50
_log = logging.getLogger(__name__)


def answer(room: Room, client: Client, question: Question) -> None:
    if isinstance(question, Peek):
        match = _match(room)
        if question.seat not in client.seats:
            raise Refusal("peeking needs that seat's own key")
        client.tell("answer", id=question.id, answer=match.view(frozenset([question.seat])))
        return
    if room.unanswered >= _MOST_UNANSWERED:
        raise Refusal("too many questions are waiting for an answer", "limit")
    work = _advice(room, client, question) if isinstance(question, Coach) else _awards(room)
    room.unanswered += 1
    future = asyncio.get_running_loop().run_in_executor(_ADVISER, work)
    future.add_done_callback(partial(_reply, room, client, question.id))


def _match(room: Room) -> Match:
    if room.ledger.match is None:
        raise Refusal("the game has not started")
    return room.ledger.match


def _advice(room: Room, client: Client, question: Coach) -> Callable[[], object]:
    match, kit, sheet = _match(room), room.ledger.kit, room.ledger.sheet
    seat = match.check_seat(question.seat)
    client.check_may_play(seat)
    if kit.coach is None:
        raise Refusal("this game has no coach")
    if not helps_of(kit, sheet, sheet.seated[seat]).get("coach", True):
        raise Refusal("the coach is not turned on for that seat")
    return partial(kit.coach, Lookout(match).sight(seat), question.question)


def _awards(room: Room) -> Callable[[], object]:
    ledger = room.ledger
    numbers = range(max(1, ledger.sheet.number + 1 - _GAMES_IN_CEREMONY), ledger.sheet.number + 1)
    games = {n: game for n in numbers if (game := ledger.store.game(ledger.code, n)) is not None}
    present = [player.id for player in ledger.sheet.players if not player.left]
    return partial(hold_ceremony, games, present)


def _reply(room: Room, client: Client, question_id: str, future: asyncio.Future[object]) -> None:
    room.unanswered -= 1
    try:
        client.tell("answer", id=question_id, answer=with_phrases(future.result()))
    except IllegalMove as error:
        client.refuse(question_id, "illegal", str(error))
    except Exception:
        _log.exception("room %s: a question failed", room.ledger.code)
        client.refuse(question_id, "unavailable", "the server failed; its log says more")
