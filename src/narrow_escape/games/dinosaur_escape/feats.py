"""What each player really did in a game, for the evening's awards."""

from collections import Counter
from collections.abc import Iterator, Sequence

from narrow_escape.core.kit import Feat
from narrow_escape.core.rules import Event
from narrow_escape.games.dinosaur_escape import events
from narrow_escape.games.dinosaur_escape.box import SPECIES, T_REX
from narrow_escape.games.dinosaur_escape.words import words

_RARITY = {
    "hero_of_the_island": 5,
    "marvellous_memory": 4,
    "dinosaur_rescuer": 3,
    "bravest_of_all": 3,
    "dinosaur_spotter": 2,
    "volcano_builder": 2,
    "fern_explorer": 1,
    "trail_guide": 1,
    "loyal_lookout": 1,
}


def find_feats(happened: Sequence[Event], players: int) -> list[Feat]:
    """Every seat gets at least one, even if the volcano erupted before its turn came."""
    counts = Counter(_credits(happened))
    active = {seat for seat, _ in counts}
    counts.update((seat, "loyal_lookout") for seat in range(players) if seat not in active)
    return [
        Feat.of(words, award, seat, count, _RARITY[award])
        for (seat, award), count in counts.items()
    ]


def _credits(happened: Sequence[Event]) -> Iterator[tuple[int, str]]:
    seen: set[int] = set()
    looked_again = None
    rescuer = 0
    for event in happened:
        match event:
            case events.Rolled(seat, "volcano"):
                yield seat, "volcano_builder"
            case events.Walked(seat, _, spaces):
                yield from [(seat, "trail_guide")] * len(spaces)
            case events.Flipped(seat, fern, token):
                looked_again = fern if fern in seen else None
                if token == T_REX:
                    yield seat, "bravest_of_all"
                if fern not in seen:
                    yield seat, "fern_explorer"
                    if token in SPECIES:
                        yield seat, "dinosaur_spotter"
                seen.add(fern)
            case events.Escaped(seat, _, fern):
                rescuer = seat
                yield seat, "dinosaur_rescuer"
                if fern == looked_again:
                    yield seat, "marvellous_memory"
            case events.AllEscaped():
                yield rescuer, "hero_of_the_island"
