"""What `narrow-escape replay` prints."""

from collections.abc import Sequence

from narrow_escape.authoring import Event
from narrow_escape_pig.events import Kept, Rolled, Splashed
from narrow_escape_pig.words import words


def narrate(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case Rolled(seat, face):
            return words("story.rolled", name=names[seat], face=face)
        case Splashed(seat, lost):
            return words("story.splashed", name=names[seat], count=lost)
        case Kept(seat, apples, score):
            return words("story.kept", name=names[seat], count=apples, score=score)
    return None
