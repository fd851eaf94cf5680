"""How each player did in each of a game's challenges, read from its events."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from narrow_escape.core.rules import Event
from narrow_escape.games.throw_me_the_idol.challenges.events import (
    ChallengeActed,
    ChallengeBegan,
    ChallengeEnded,
    ChallengeJudged,
)
from narrow_escape.games.throw_me_the_idol.events import Earned


class Performance(NamedTuple):
    """A try is the index of the event in which the seat made it, or its result was entered."""

    seat: int
    card: str
    tries: list[int]
    successes: list[int]


def performances(happened: Sequence[Event], players: int) -> Iterator[Performance]:
    began, card = 0, ""
    for at, event in enumerate(happened):
        match event:
            case ChallengeBegan():
                began, card = at, event.card
            case ChallengeEnded(_, scores):
                judged = [one for one in happened[began:at] if isinstance(one, ChallengeJudged)]
                on_screen = {
                    outcome.team for one in judged if not one.practice for outcome in one.outcomes
                }
                yield from _on_screen(happened, range(began, at), card)
                for team in {0, 1} - on_screen:
                    successes = [at] * (scores[team] if scores else 0)
                    seats = _in_the_room(happened[at + 1 : at + 3], team, players)
                    if successes or not on_screen:
                        yield from (Performance(seat, card, [at], successes) for seat in seats)


def _on_screen(happened: Sequence[Event], span: range, card: str) -> list[Performance]:
    """Practice counts for nothing, and nor does a bout that the other side never played."""
    tries: defaultdict[int, list[int]] = defaultdict(list)
    successes: defaultdict[int, list[int]] = defaultdict(list)
    acted: dict[int, int] = {}
    for at in span:
        match happened[at]:
            case ChallengeActed(seat=seat):
                acted[seat] = at
            case ChallengeJudged(practice=practice, outcomes=outcomes):
                contested = not any(outcome.forfeited for outcome in outcomes)
                for outcome in () if practice else outcomes:
                    triers = {seat for role, seat in outcome.cast.items() if role != "rival"}
                    for seat in triers & acted.keys():
                        tries[seat].append(acted[seat])
                        if outcome.scored and contested:
                            successes[seat].append(acted[seat])
                acted = {}
    return [Performance(seat, card, tries[seat], successes[seat]) for seat in tries]


def _in_the_room(payments: Sequence[Event], team: int, players: int) -> Sequence[int]:
    """Only its tokens say who played for a team of several."""
    for event in payments:
        if isinstance(event, Earned) and event.team == team:
            return event.seats
    seats = range(team, players, 2)
    return seats if len(seats) == 1 else ()
