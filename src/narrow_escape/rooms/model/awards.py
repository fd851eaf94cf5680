"""An award for everyone, each for something that is in the records."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct

from narrow_escape.core.words import Phrase
from narrow_escape.rooms.model.credit import Credit
from narrow_escape.rooms.model.sitters import Sitter


class Award(Struct):
    player: int
    title: str
    deed: str
    game: str


class _Merit(NamedTuple):
    player: int
    title: str
    deed: Phrase
    rarity: int
    game: str


def give_awards(credited: Iterable[Credit], present: Sequence[Sitter]) -> list[Award]:
    """One for each present player who has any credit."""
    merits: Counter[_Merit] = Counter()
    for credit in credited:
        for player in filter(credit.sitter.is_same, present):
            merits.update({_Merit(player.id, *deed): n for deed, n in credit.deeds.items()})
    chosen = _share_out(+merits)
    return [_award(chosen[one.id], merits[chosen[one.id]]) for one in present if one.id in chosen]


def _share_out(merits: Counter[_Merit]) -> dict[int, _Merit]:
    """Rare deeds go first, to whoever did them most. A title repeats only if it has to."""
    ranked = sorted(merits, key=lambda merit: (-merit.rarity, -merits[merit], merit))
    chosen: dict[int, _Merit] = {}
    for merit in ranked:
        taken = any(merit.title == other.title for other in chosen.values())
        if merit.rarity and not taken:
            chosen.setdefault(merit.player, merit)
    for merit in ranked:
        chosen.setdefault(merit.player, merit)
    return chosen


def _award(merit: _Merit, count: int) -> Award:
    deed = merit.deed.given(count=count, context="twice" if count == 2 else "")
    return Award(merit.player, merit.title, deed, merit.game)
