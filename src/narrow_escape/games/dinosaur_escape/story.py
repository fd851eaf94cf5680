"""A game's events, told in sentences."""

from collections.abc import Sequence

from narrow_escape.core.rules import Event
from narrow_escape.games.dinosaur_escape import events
from narrow_escape.games.dinosaur_escape.words import words


def narrate(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case events.Rolled(seat, "volcano"):
            return words("story.rolled_volcano", name=names[seat])
        case events.Rolled(seat, number):
            return words("story.rolled", name=names[seat], number=number)
        case events.VolcanoGrew(pieces):
            return words("story.volcano_grew", piece=pieces)
        case events.Erupted():
            return words("story.erupted")
        case events.Walked(seat, dinosaur, spaces):
            return words(f"story.walked.{dinosaur}", name=names[seat], space=spaces[-1])
        case events.Flipped(seat, fern, token):
            return words("story.flipped", name=names[seat], fern=fern, token=_name_of(token))
        case events.Escaped(_, dinosaur, _):
            return words(f"story.escaped.{dinosaur}")
        case events.Regrouped(_, starts):
            places = [words(f"story.sent_to.{who}", space=space) for who, space in starts.items()]
            return words("story.regrouped", places=places)
        case events.AllEscaped():
            return words("story.all_escaped")
    return None


def _name_of(token: str) -> str:
    """A box's own token is called what its owner typed."""
    key = f"tokens.{token}.name"
    return words(key) if key in words else token
