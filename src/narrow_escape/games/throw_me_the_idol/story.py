"""A game's events, told in sentences."""

from collections import Counter
from collections.abc import Sequence

from narrow_escape.core.rules import Event
from narrow_escape.games.throw_me_the_idol import challenges, events
from narrow_escape.games.throw_me_the_idol.state import TEAM_NAMES
from narrow_escape.games.throw_me_the_idol.words import words


def narrate(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case events.RoundBegan(number):
            return words("story.round", round=number)
        case events.Picked(seat, role):
            return words(f"story.picked.{role}", name=names[seat])
        case events.RaceBegan((first, second)):
            return words("story.race", first=names[first], second=names[second])
        case events.RaceWon(team, seat, wrong, milliseconds):
            key = "story.wrong_path" if wrong else "story.race_won"
            return words(key, name=names[seat], team=TEAM_NAMES[team], seconds=milliseconds / 1000)
        case events.Earned(team, kinds):
            tokens = [words(f"story.tokens.{kind}", count=n) for kind, n in Counter(kinds).items()]
            return words("story.earned", team=TEAM_NAMES[team], tokens=tokens)
        case events.Counted(_, (first, second)) if first == second:
            return words("story.tie", count=first)
        case events.Counted(_, points):
            winners = TEAM_NAMES[points.index(max(points))]
            return words("story.won", team=winners, most=max(points), fewest=min(points))
    return _narrate_race(event, names) or challenges.narrate(event, names)


def _narrate_race(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case events.Placed(seat, _, distance) if distance:
            return words("story.placed", name=names[seat], distance=distance)
        case events.TookBack(seat):
            return words("story.took_back", name=names[seat])
        case events.Recycled(seat):
            return words("story.recycled", name=names[seat])
        case events.Restarted(seat):
            return words("story.restarted", name=names[seat])
    return None
