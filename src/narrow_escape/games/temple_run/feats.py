"""What each player did that deserves an award."""

from collections import Counter
from collections.abc import Iterator, Sequence

from narrow_escape.core.kit import Feat
from narrow_escape.core.rules import Event
from narrow_escape.games.temple_run import events
from narrow_escape.games.temple_run.words import words

_LAST_MOMENT = 1000
LONG_RUN = 10
_RARITY = {
    "great_escaper": 4,
    "nerves_of_steel": 4,
    "rocket_boots": 4,
    "monkey_tamer": 5,
    "sticky_fingers": 3,
    "nine_lives": 3,
    "leapfrog": 2,
    "treasure_hunter": 2,
    "dice_juggler": 1,
    "fleet_feet": 1,
    "brave_heart": 1,
}
_DETAILS = {"rocket_boots": {"spaces": str(LONG_RUN)}}


def feats(story: Sequence[Event], players: int) -> list[Feat]:
    counts = Counter(_catches(story))
    for event in story:
        for seat, award, count in _deeds(event):
            counts[seat, award] += count
    earned = +counts
    # A game can end before a seat's first turn.
    for seat in set(range(players)).difference(seat for seat, _ in earned):
        earned[seat, "brave_heart"] = 1
    return [
        Feat.of(words, award, seat, count, _RARITY[award], **_DETAILS.get(award, {}))
        for (seat, award), count in sorted(earned.items())
    ]


def _deeds(event: Event) -> Iterator[tuple[int, str, int]]:
    match event:
        case events.Won(seat):
            yield seat, "great_escaper", 1
        case events.Stopped(seat, int(spare)) if spare <= _LAST_MOMENT:
            yield seat, "nerves_of_steel", 1
        case events.Ran(seat, start, end, skipped):
            yield seat, "fleet_feet", end - start
            yield seat, "leapfrog", skipped
            yield seat, "rocket_boots", int(end - start >= LONG_RUN)
        case events.Stole(seat):
            yield seat, "sticky_fingers", 1
        case events.Resurrected(seat):
            yield seat, "nine_lives", 1
        case events.Collected(seat):
            yield seat, "treasure_hunter", 1
        case events.Threw(seat):
            yield seat, "dice_juggler", 1


def _catches(story: Sequence[Event]) -> Iterator[tuple[int, str]]:
    """One for each runner eaten in a turn that was a roll for the monkey."""
    runner = tamer = None
    for event in story:
        match event:
            case events.Started(seat):
                runner = seat
            case events.Stopped() | events.TooSlow():
                runner = None
            case events.Threw(seat):
                tamer = None if seat == runner else seat
            case events.WentOut() if tamer is not None:
                yield tamer, "monkey_tamer"
