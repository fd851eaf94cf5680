"""The referee of a card in the living room: what is allowed there, and what it does."""

from itertools import product
from random import Random

from narrow_escape.core.errors import IllegalMove, RecordError
from narrow_escape.core.rules import Moment, Move
from narrow_escape.games.throw_me_the_idol.challenges import living_room_clock as clock
from narrow_escape.games.throw_me_the_idol.challenges import tries
from narrow_escape.games.throw_me_the_idol.challenges.card import TRIES, Skill
from narrow_escape.games.throw_me_the_idol.challenges.deck import Scores, Token, possible_scores
from narrow_escape.games.throw_me_the_idol.challenges.events import ChallengeSwitched
from narrow_escape.games.throw_me_the_idol.challenges.living_room_moves import (
    Award,
    Claim,
    Dispute,
    PlayOnScreen,
    Report,
    Roll,
    StartClock,
    StopClock,
    Swap,
)
from narrow_escape.games.throw_me_the_idol.challenges.living_room_state import Claimed, LivingRoom
from narrow_escape.games.throw_me_the_idol.challenges.state import Challenge, Contest, Result
from narrow_escape.games.throw_me_the_idol.words import words

_ODDS: dict[Skill, float] = {"easy": 0.27, "normal": 0.5, "expert": 0.8}
_SINGLE_TOKENS: tuple[tuple[Token, ...], ...] = ((), ("wood",), ("stone",), ("gold",))


def legal(contest: Contest) -> list[Move]:
    """Only the moves that end the card, so that a program that plays at random gets on."""
    challenge = contest.challenge
    if challenge.entry.shape == "real":
        return [Award(tokens) for tokens in product(_SINGLE_TOKENS, _SINGLE_TOKENS)]
    return [*map(Report, _reportable(challenge)), *([Swap()] if _can_swap(contest) else [])]


def check(contest: Contest, seat: int, move: Move) -> None:
    challenge = contest.challenge
    match move:
        case Report() | Award():
            _check_result(challenge, move)
        case Swap() if not _can_swap(contest):
            raise IllegalMove(words("challenges.refusals.no_swap"))
        case Claim():
            _check_no_claim(challenge)
            _check_result(challenge, move.result)
        case Dispute() if challenge.living_room.claim is None:
            raise IllegalMove(words("challenges.refusals.no_claim"))
        case StartClock():
            _check_no_claim(challenge)
            clock.check_start(challenge, move)
        case StopClock():
            clock.check_stop(challenge, move)
        case Roll() if not _can_roll(challenge, move.team):
            raise IllegalMove(words("challenges.refusals.no_roll"))
        case PlayOnScreen():
            _check_no_claim(challenge)
            if not challenge.on_screen:
                raise IllegalMove(words("challenges.refusals.living_room_only"))


def play(contest: Contest, seat: int, move: Move, moment: Moment) -> None:
    challenge = contest.challenge
    room = challenge.living_room
    match move:
        case Report():
            tries.score(contest, move.scores, moment)
        case Award():
            tries.award(contest, move.tokens, moment)
        case Swap():
            tries.close(contest, Result(swapped=True))
        case Claim():
            room.claim, room.timer = Claimed(seat % 2, move.result), None
            room.mark += 1
        case Dispute():
            room.disputed |= room.claim is not None and room.claim.team != seat % 2
            room.claim = None
            room.mark += 1
        case StartClock():
            clock.start(challenge, move, moment)
        case StopClock():
            clock.stop(challenge, move, moment)
        case Roll():
            room.rolls[move.team] = _roll(move.level, moment)
        case PlayOnScreen():
            leave(challenge)
            challenge.forms = ["screen", "screen"]
            moment.tell(ChallengeSwitched(tuple(challenge.forms)))
            tries.next_turn(contest, moment)


def imagined_score(level: Skill, random: Random) -> int:
    """Three tries that go about as a bot's would on screen."""
    return sum(random.random() < _ODDS[level] for _ in range(TRIES))


def can_pick(challenge: Challenge) -> bool:
    return not _has_been_played(challenge) and deadline(challenge) is None


def leave(challenge: Challenge) -> None:
    """Put the room's things away before the card changes form, or raise `IllegalMove`."""
    _check_no_claim(challenge)
    challenge.living_room = LivingRoom()


def deadline(challenge: Challenge) -> int | None:
    timer = challenge.living_room.timer
    return timer.ends if timer and timer.running else None


def expire(challenge: Challenge, moment: Moment) -> None:
    clock.run_out(challenge, moment)


def prompt(challenge: Challenge) -> str:
    """A clock leaves it alone: two teams may stop the stopwatch at the same instant."""
    mark = challenge.living_room.mark
    return f".{mark}" if mark else ""


def _check_result(challenge: Challenge, move: Report | Award) -> None:
    shape = challenge.entry.shape
    match move:
        case Report() if shape == "real":
            raise IllegalMove(words("challenges.refusals.award_it"))
        case Report() if move.scores not in _reportable(challenge):
            if "screen" in challenge.forms:
                raise IllegalMove(words(f"challenges.refusals.scores_kept.{shape}"))
            raise IllegalMove(words(f"challenges.refusals.scores.{shape}"))
        case Award() if shape != "real":
            raise IllegalMove(words("challenges.refusals.report_it"))


def _check_no_claim(challenge: Challenge) -> None:
    if challenge.living_room.claim is not None:
        raise IllegalMove(words("challenges.refusals.claim_waits"))


def _has_been_played(challenge: Challenge) -> bool:
    """Saying no to a result must not be a way out of it."""
    return challenge.living_room.claim is not None or challenge.living_room.disputed


def _can_roll(challenge: Challenge, team: int) -> bool:
    shape = challenge.entry.shape
    has_tries = shape != "duel" and (shape != "block" or team == challenge.race_winners)
    is_here = challenge.forms[team] == "living-room"
    return has_tries and is_here and challenge.living_room.rolls[team] is None


def _roll(level: Skill, moment: Moment) -> int:
    score = moment.chance.settle(int, lambda random: imagined_score(level, random))
    if not 0 <= score <= TRIES:
        raise RecordError("the dice gave a score that no card has")
    return score


def _reportable(challenge: Challenge) -> list[Scores]:
    assert challenge.entry.shape != "real"
    on_screen = [team for team in (0, 1) if challenge.forms[team] == "screen"]
    return [
        scores
        for scores in possible_scores(challenge.entry.shape, challenge.race_winners)
        if all(scores[team] == sum(challenge.tries[team]) for team in on_screen)
    ]


def _can_swap(contest: Contest) -> bool:
    challenge = contest.challenge
    is_only_card = contest.options.arcade or challenge.entry.shape == "real"
    return not (is_only_card or challenge.underway or _has_been_played(challenge))
