"""A game's events, told in sentences."""

from collections.abc import Sequence

from narrow_escape.core.rules import Event
from narrow_escape.games.dinosaur_escape import events


def narrate(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case events.Rolled(seat, face):
            return f"{names[seat]} rolls {'the volcano' if face == 'volcano' else face}."
        case events.VolcanoGrew(pieces):
            return f"Piece {pieces} is added to the volcano."
        case events.Erupted():
            return "The volcano erupts."
        case events.Walked(seat, dinosaur, spaces):
            return f"{names[seat]} walks the {dinosaur} to space {spaces[-1]}."
        case events.Flipped(seat, fern, token):
            return f"{names[seat]} looks under fern {fern}: {token}."
        case events.Escaped(_, dinosaur, _):
            return f"The {dinosaur} escapes to the island."
        case events.Regrouped(_, starts):
            places = ", ".join(f"the {name} to space {space}" for name, space in starts.items())
            return f"They run from the T-Rex: {places}."
        case events.AllEscaped():
            return "All three dinosaurs are safe."
    return None
