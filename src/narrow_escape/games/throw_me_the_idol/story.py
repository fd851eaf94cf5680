"""A game's events, told in sentences and as feats worth an award."""

from collections import Counter
from collections.abc import Iterator, Sequence

from narrow_escape.core.kit import Feat
from narrow_escape.core.rules import Event
from narrow_escape.games.throw_me_the_idol import challenges, events
from narrow_escape.games.throw_me_the_idol.state import TEAM_NAMES

_QUICK_RACE = 20_000
_FEATS = {
    "Path Builder": ("laid {n} temple card{s}", 1),
    "Trusty Sidekick": ("refilled the row with {n} card{s}", 2),
    "Second Thoughts": ("took back {n} card{s} to find a better way", 2),
    "Daredevil": ("earned {n} token{s} in the challenges", 2),
    "Idol Grabber": ("reached the idol first in {n} race{s}", 3),
    "Never Gives Up": ("reused the start of the path {n} time{s}", 3),
    "Golden Touch": ("struck gold in {n} challenge{s}", 4),
    "Lightning Explorer": ("won {n} race{s} in under twenty seconds", 5),
}


def narrate(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case events.RoundBegan(number):
            return f"Round {number} begins."
        case events.Picked(seat, role):
            return f"The team picks {names[seat]} as its {role}."
        case events.RaceBegan((first, second)):
            return f"{names[first]} and {names[second]} race into the temple."
        case events.RaceWon(team, seat, wrong) if wrong:
            return (
                f"{names[seat]} grabs the idol, but the path is wrong: {_team(team)} wins the race."
            )
        case events.RaceWon(team, seat, _, milliseconds):
            return f"{names[seat]} grabs the idol for {_team(team)} in {milliseconds / 1000:.1f} s."
        case events.Earned(team, kinds):
            tokens = ", ".join(f"{count} {kind}" for kind, count in Counter(kinds).items())
            return f"Tokens for {_team(team)}: {tokens}."
        case events.Counted(_, (first, second)) if first == second:
            return f"Both teams have {first} points, so a challenge must break the tie."
        case events.Counted(_, points):
            winners = _team(points.index(max(points)))
            return f"The tokens are turned over: {winners} wins by {max(points)} to {min(points)}."
    return _narrate_race(event, names) or challenges.narrate(event, names)


def _narrate_race(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case events.Placed(seat, _, distance) if distance:
            return f"{names[seat]} lays a card, {distance} from the chamber."
        case events.TookBack(seat):
            return f"{names[seat]} takes a card back."
        case events.Recycled(seat):
            return f"{names[seat]} picks up the two cards furthest from the chamber."
        case events.Restarted(seat):
            return f"{names[seat]} is stuck, and deals all the cards afresh."
    return None


def _team(number: int) -> str:
    return f"team {TEAM_NAMES[number]}"


def feats(happened: Sequence[Event], players: int) -> list[Feat]:
    counts = Counter(deed for event in happened for deed in _deeds(event))
    return [
        Feat(seat, title, _FEATS[title][0], count, _FEATS[title][1])
        for (seat, title), count in counts.items()
    ]


def _deeds(event: Event) -> Iterator[tuple[int, str]]:
    match event:
        case events.Placed(seat):
            yield seat, "Path Builder"
        case events.Drew(seat):
            yield seat, "Trusty Sidekick"
        case events.TookBack(seat):
            yield seat, "Second Thoughts"
        case events.Recycled(seat):
            yield seat, "Never Gives Up"
        case events.RaceWon(_, seat, (), milliseconds):
            yield seat, "Idol Grabber"
            if milliseconds < _QUICK_RACE:
                yield seat, "Lightning Explorer"
        case events.Earned(_, kinds, seats, "challenge"):
            yield from ((seat, "Daredevil") for seat in seats for _ in kinds)
            yield from ((seat, "Golden Touch") for seat in seats if "gold" in kinds)
