"""What each player did that deserves an award."""

from collections import Counter
from collections.abc import Iterator, Sequence

from narrow_escape.core.kit import Feat
from narrow_escape.core.rules import Event
from narrow_escape.games.temple_run import events

_LAST_MOMENT = 1000
_LONG_RUN = 10
_AWARDS = {
    "Great Escaper": ("outlasted every other runner {n} time{s}", 4),
    "Nerves of Steel": ("stopped the idol in its last second {n} time{s}", 4),
    "Rocket Boots": (f"ran {_LONG_RUN} spaces or more in one go {{n}} time{{s}}", 4),
    "Monkey Tamer": ("caught {n} runner{s} while rolling for the monkey", 5),
    "Sticky Fingers": ("pulled {n} token{s} with the magnet", 3),
    "Nine Lives": ("bounced back from {n} obstacle{s}", 3),
    "Leapfrog": ("leapt over {n} runner{s}", 2),
    "Treasure Hunter": ("picked up {n} powerup{s}", 2),
    "Dice Juggler": ("threw the dice {n} time{s}", 1),
    "Fleet Feet": ("ran {n} space{s} through the jungle", 1),
    "Brave Heart": ("stood up to the demon monkey in {n} game{s}", 1),
}


def feats(story: Sequence[Event], players: int) -> list[Feat]:
    counts = Counter(_catches(story))
    for event in story:
        for seat, title, count in _deeds(event):
            counts[seat, title] += count
    earned = +counts
    # A game can end before a seat's first turn.
    for seat in set(range(players)).difference(seat for seat, _ in earned):
        earned[seat, "Brave Heart"] = 1
    return [
        Feat(seat, title, _AWARDS[title][0], count, _AWARDS[title][1])
        for (seat, title), count in sorted(earned.items())
    ]


def _deeds(event: Event) -> Iterator[tuple[int, str, int]]:
    match event:
        case events.Won(seat):
            yield seat, "Great Escaper", 1
        case events.Stopped(seat, int(spare)) if spare <= _LAST_MOMENT:
            yield seat, "Nerves of Steel", 1
        case events.Ran(seat, start, end, skipped):
            yield seat, "Fleet Feet", end - start
            yield seat, "Leapfrog", skipped
            yield seat, "Rocket Boots", int(end - start >= _LONG_RUN)
        case events.Stole(seat):
            yield seat, "Sticky Fingers", 1
        case events.Resurrected(seat):
            yield seat, "Nine Lives", 1
        case events.Collected(seat):
            yield seat, "Treasure Hunter", 1
        case events.Threw(seat):
            yield seat, "Dice Juggler", 1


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
                yield tamer, "Monkey Tamer"
