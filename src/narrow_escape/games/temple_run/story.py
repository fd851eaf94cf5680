"""A game's events, told in sentences."""

from collections.abc import Sequence

from narrow_escape.core.rules import Event
from narrow_escape.games.temple_run import events

_FATES = {
    "eaten": "is caught by the monkey",
    "obstacle": "hits an obstacle with no Resurrect",
    "backed": "backs into the monkey",
    "left behind": "is caught by the monkey's jump",
}


def narrate(event: Event, names: Sequence[str]) -> str | None:
    return _of_the_dice(event, names) or _of_the_path(event, names) or _of_tokens(event, names)


def _of_the_dice(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case events.Started(seat):
            return f"{names[seat]} presses the idol."
        case events.Threw(seat, thrown, dice):
            faces = ", ".join(str(face or "blank") for face in dice)
            count = "1 die" if len(thrown) == 1 else f"{len(thrown)} dice"
            return f"{names[seat]} throws {count} and has {faces}."
        case events.TooSlow(seat):
            return f"{names[seat]} is too slow."
    return None


def _of_the_path(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case events.Ran(seat, start, end) if start == end:
            return f"{names[seat]} stays on space {end}."
        case events.Ran(seat, start, end):
            return f"{names[seat]} runs from space {start} to {end}."
        case events.FellBack(seat, _, end):
            return f"{names[seat]} falls back to space {end}."
        case events.WentOut(seat, _, fate):
            return f"{names[seat]} {_FATES[fate]}, and is out."
        case events.MonkeyMoved(_, _, end, jump):
            return f"The monkey {'jumps' if jump else 'moves'} to space {end}."
        case events.TileFlipped():
            return "The last tile flips and goes to the front."
        case events.Won(seat, eaten_last):
            return f"{names[seat]} {'was caught last' if eaten_last else 'is left'}, and wins."
    return None


def _of_tokens(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case events.Boosted(seat):
            return f"{names[seat]} uses a Boost."
        case events.Resurrected(seat):
            return f"{names[seat]} hits an obstacle and spends a Resurrect."
        case events.Collected(seat, token):
            return f"{names[seat]} picks up a {token.title()}."
        case events.FoundNothing(seat, token):
            where = f"no {token.title()} in the bank" if token else "nothing for the magnet to pull"
            return f"{names[seat]} finds {where}."
        case events.Stole(seat, victim, token):
            return f"{names[seat]} pulls a {token.title()} from {names[victim]}."
    return None
