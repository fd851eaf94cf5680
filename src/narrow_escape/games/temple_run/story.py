"""A game's events, told in sentences."""

from collections.abc import Sequence

from narrow_escape.core.rules import Event
from narrow_escape.games.temple_run import events
from narrow_escape.games.temple_run.words import words

_FACE_NAMES = {0: words("dice.faces.blank"), "monkey": words("dice.faces.monkey")}


def narrate(event: Event, names: Sequence[str]) -> str | None:
    return _of_the_dice(event, names) or _of_the_path(event, names) or _of_tokens(event, names)


def _of_the_dice(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case events.Started(seat):
            return words("story.started", name=names[seat])
        case events.Threw(seat, thrown, dice):
            faces = [_FACE_NAMES.get(face, face) for face in dice]
            return words("story.threw", name=names[seat], count=len(thrown), faces=faces)
        case events.TooSlow(seat):
            return words("story.too_slow", name=names[seat])
    return None


def _of_the_path(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case events.Ran(seat, start, end) if start == end:
            return words("story.stayed", name=names[seat], space=end)
        case events.Ran(seat, start, end):
            return words("story.ran", name=names[seat], start=start, end=end)
        case events.FellBack(seat, _, end):
            return words("story.fell_back", name=names[seat], space=end)
        case events.WentOut(seat, _, fate):
            fate_key = fate.replace(" ", "_")
            return words(f"story.went_out.{fate_key}", name=names[seat])
        case events.MonkeyMoved(_, _, end, jump):
            return words("story.monkey_jumped" if jump else "story.monkey_moved", space=end)
        case events.TileFlipped():
            return words("story.tile_flipped")
        case events.Won(seat, eaten_last):
            return words("story.won_caught_last" if eaten_last else "story.won", name=names[seat])
    return None


def _of_tokens(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case events.Boosted(seat):
            return words("story.boosted", name=names[seat])
        case events.Resurrected(seat):
            return words("story.resurrected", name=names[seat])
        case events.Collected(seat, token):
            return words(f"story.collected.{token}", name=names[seat])
        case events.FoundNothing(seat, None):
            return words("story.nothing_to_pull", name=names[seat])
        case events.FoundNothing(seat, token):
            return words(f"story.bank_empty.{token}", name=names[seat])
        case events.Stole(seat, victim, token):
            return words(f"story.stole.{token}", name=names[seat], victim=names[victim])
    return None
