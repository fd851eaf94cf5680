"""The awards that races and challenges can earn."""

from collections import Counter
from collections.abc import Iterator, Sequence

from narrow_escape.core.kit import Feat
from narrow_escape.core.rules import Event
from narrow_escape.games.throw_me_the_idol import events
from narrow_escape.games.throw_me_the_idol.words import words

_QUICK_RACE = 20_000
_RARITY = {
    "path_builder": 1,
    "trusty_sidekick": 2,
    "second_thoughts": 2,
    "daredevil": 2,
    "idol_grabber": 3,
    "never_gives_up": 3,
    "golden_touch": 4,
    "lightning_explorer": 5,
}


def feats(happened: Sequence[Event], players: int) -> list[Feat]:
    counts = Counter(deed for event in happened for deed in _deeds(event))
    return [
        Feat.of(words, award, seat, count, _RARITY[award])
        for (seat, award), count in counts.items()
    ]


def _deeds(event: Event) -> Iterator[tuple[int, str]]:
    match event:
        case events.Placed(seat):
            yield seat, "path_builder"
        case events.Drew(seat):
            yield seat, "trusty_sidekick"
        case events.TookBack(seat):
            yield seat, "second_thoughts"
        case events.Recycled(seat):
            yield seat, "never_gives_up"
        case events.RaceWon(_, seat, (), milliseconds):
            yield seat, "idol_grabber"
            if milliseconds < _QUICK_RACE:
                yield seat, "lightning_explorer"
        case events.Earned(_, kinds, seats, "challenge"):
            yield from ((seat, "daredevil") for seat in seats for _ in kinds)
            yield from ((seat, "golden_touch") for seat in seats if "gold" in kinds)
