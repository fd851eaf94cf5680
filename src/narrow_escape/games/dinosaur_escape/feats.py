"""What each player really did in a game, for the evening's awards."""

from collections import Counter
from collections.abc import Iterator, Sequence

from narrow_escape.core.kit import Feat
from narrow_escape.core.rules import Event
from narrow_escape.games.dinosaur_escape import events
from narrow_escape.games.dinosaur_escape.box import SPECIES, T_REX

_DEEDS = {
    "Hero of the Island": ("brought the last dinosaur to safety {n} time{s}", 5),
    "Marvellous Memory": ("remembered where a dinosaur hid {n} time{s}", 4),
    "Dinosaur Rescuer": ("helped {n} dinosaur{s} escape", 3),
    "Bravest of All": ("looked the T-Rex in the eye {n} time{s}", 3),
    "Dinosaur Spotter": ("spotted {n} lost dinosaur{s}", 2),
    "Volcano Builder": ("added {n} piece{s} to the volcano", 2),
    "Fern Explorer": ("was first to look under {n} fern{s}", 1),
    "Trail Guide": ("led the dinosaurs for {n} hop{s}", 1),
    "Loyal Lookout": ("kept watch for the team in {n} game{s}", 1),
}


def find_feats(happened: Sequence[Event], players: int) -> list[Feat]:
    """Every seat gets at least one, even if the volcano erupted before its turn came."""
    counts = Counter(_credits(happened))
    active = {seat for seat, _ in counts}
    counts.update((seat, "Loyal Lookout") for seat in range(players) if seat not in active)
    return [
        Feat(seat, title, _DEEDS[title][0], count, rarity=_DEEDS[title][1])
        for (seat, title), count in counts.items()
    ]


def _credits(happened: Sequence[Event]) -> Iterator[tuple[int, str]]:
    seen: set[int] = set()
    looked_again = None
    rescuer = 0
    for event in happened:
        match event:
            case events.Rolled(seat, "volcano"):
                yield seat, "Volcano Builder"
            case events.Walked(seat, _, spaces):
                yield from [(seat, "Trail Guide")] * len(spaces)
            case events.Flipped(seat, fern, token):
                looked_again = fern if fern in seen else None
                if token == T_REX:
                    yield seat, "Bravest of All"
                if fern not in seen:
                    yield seat, "Fern Explorer"
                    if token in SPECIES:
                        yield seat, "Dinosaur Spotter"
                seen.add(fern)
            case events.Escaped(seat, _, fern):
                rescuer = seat
                yield seat, "Dinosaur Rescuer"
                if fern == looked_again:
                    yield seat, "Marvellous Memory"
            case events.AllEscaped():
                yield rescuer, "Hero of the Island"
