"""What earns an award at the end of the evening."""

from collections import Counter
from collections.abc import Sequence

from narrow_escape.authoring import Event, Feat
from narrow_escape_pig.events import Kept, Rolled, Splashed
from narrow_escape_pig.words import words

_RARITY = {"whole_hog": 4, "lucky_snout": 2, "mud_bather": 2, "apple_keeper": 1}


def find_feats(events: Sequence[Event], players: int) -> list[Feat]:
    counts: Counter[tuple[int, str]] = Counter()
    for event in events:
        match event:
            case Kept(seat, apples):
                counts[seat, "whole_hog" if apples >= 25 else "apple_keeper"] += 1
            case Rolled(seat, face=6):
                counts[seat, "lucky_snout"] += 1
            case Splashed(seat):
                counts[seat, "mud_bather"] += 1
    return [
        Feat.of(words, award, seat, count, _RARITY[award])
        for (seat, award), count in counts.items()
    ]
