"""The referee of a card in the living room: what is allowed there, and what it does."""

from itertools import product

from narrow_escape.core.errors import IllegalMove
from narrow_escape.core.rules import Moment, Move
from narrow_escape.games.throw_me_the_idol.challenges import tries
from narrow_escape.games.throw_me_the_idol.challenges.card import Skill
from narrow_escape.games.throw_me_the_idol.challenges.deck import Scores, Token, possible_scores
from narrow_escape.games.throw_me_the_idol.challenges.living_room_moves import Award, Report, Swap
from narrow_escape.games.throw_me_the_idol.challenges.living_room_state import LivingRoom
from narrow_escape.games.throw_me_the_idol.challenges.state import Challenge, Contest, Result
from narrow_escape.games.throw_me_the_idol.words import words

ODDS: dict[Skill, float] = {"easy": 0.27, "normal": 0.5, "expert": 0.8}
"""How often a bot's try scores on screen."""
_SINGLE_TOKENS: tuple[tuple[Token, ...], ...] = ((), ("wood",), ("stone",), ("gold",))


def legal(contest: Contest) -> list[Move]:
    challenge = contest.challenge
    if challenge.entry.shape == "real":
        return [Award(tokens) for tokens in product(_SINGLE_TOKENS, _SINGLE_TOKENS)]
    return [*map(Report, _reportable(challenge)), *([Swap()] if _can_swap(contest) else [])]


def check(contest: Contest, seat: int, move: Move) -> None:
    challenge = contest.challenge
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
        case Swap() if not _can_swap(contest):
            raise IllegalMove(words("challenges.refusals.no_swap"))


def play(contest: Contest, seat: int, move: Move, moment: Moment) -> None:
    match move:
        case Report():
            tries.score(contest, move.scores, moment)
        case Award():
            tries.award(contest, move.tokens, moment)
        case Swap():
            tries.close(contest, Result(swapped=True))


def can_pick(challenge: Challenge) -> bool:
    return True


def leave(challenge: Challenge) -> None:
    """Put the room's things away before the card changes form, or raise `IllegalMove`."""
    challenge.living_room = LivingRoom()


def deadline(challenge: Challenge) -> int | None:
    return None


def expire(challenge: Challenge, moment: Moment) -> None:
    pass


def prompt(challenge: Challenge) -> str:
    return ""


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
    return not (challenge.underway or contest.options.arcade or challenge.entry.shape == "real")
