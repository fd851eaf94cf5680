"""The end of an evening: an award for everyone, each for something that is in the records."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from narrow_escape.core.words import Phrase, with_phrases
from narrow_escape.rooms.model.sitters import Sitter
from narrow_escape.rooms.protocol.outgoing import Award, Results
from narrow_escape.rooms.storage.history import Outcome


class _Merit(NamedTuple):
    player: int
    title: str
    deed: Phrase
    rarity: int
    game: str


def hold_ceremony(outcomes: Sequence[Outcome], present: Sequence[Sitter]) -> Results:
    """The results of the finished games, and an award for each present player who was in one."""
    merits: Counter[_Merit] = Counter()
    for _, credited in outcomes:
        for sitter, _, deeds in credited:
            for player in filter(sitter.is_same, present):
                merits.update({_Merit(player.id, *deed): count for deed, count in deeds.items()})
    chosen = _share_out(+merits)
    awards = [_award(chosen[one.id], merits[chosen[one.id]]) for one in present if one.id in chosen]
    return Results([result for result, _ in outcomes], with_phrases(awards))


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
