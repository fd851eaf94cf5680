"""The end of an evening: an award for everyone, each for something that is in the records."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from narrow_escape.core.kit import Feat, Kit
from narrow_escape.core.match import Match
from narrow_escape.core.words import Phrase, shell_words
from narrow_escape.games import find_kit
from narrow_escape.rooms.protocol.outgoing import Award, GameResult, Results
from narrow_escape.rooms.storage.journal import rebuild
from narrow_escape.rooms.storage.store import StoredGame


class _Merit(NamedTuple):
    player: int
    title: str
    deed: str
    rarity: int
    game: str


def hold_ceremony(games: Mapping[int, StoredGame], present: Sequence[int]) -> Results:
    """The results of the finished games, and an award for each present player who was in one."""
    results = []
    merits: Counter[_Merit] = Counter()
    for number, game in games.items():
        match, lineup = rebuild(game.record), game.lineup
        if match.winners is None:
            continue
        kit = find_kit(game.record.game)
        players = [player for seat in lineup for player in seat]
        winners = [player for seat in match.winners for player in lineup[seat]]
        results.append(GameResult(number, kit.name, players, winners))
        for feat in _feats(kit, match):
            for player in set(lineup[feat.seat]).intersection(present):
                merits[_Merit(player, feat.title, feat.deed, feat.rarity, kit.name)] += feat.count
    chosen = _share_out(+merits)
    awards = [_award(chosen[one], merits[chosen[one]]) for one in present if one in chosen]
    return Results(results, awards)


def _feats(kit: Kit, match: Match) -> Iterator[Feat]:
    if kit.feats is not None:
        yield from kit.feats(match.events, match.setup.players)
    for seat in match.winners or ():
        yield Feat.of(shell_words, "champion", seat, rarity=2, game=kit.title)
    for seat in range(match.setup.players):
        yield Feat.of(shell_words, "good_sport", seat, rarity=0, game=kit.title)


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
    deed = merit.deed.replace("{n} time{s}", {1: "once", 2: "twice"}.get(count, "{n} time{s}"))
    deed = deed.replace("{n}", str(count)).replace("{s}", "" if count == 1 else "s")
    if isinstance(merit.deed, Phrase):
        deed = merit.deed.given(count=count, context="twice" if count == 2 else "")
    return Award(merit.player, merit.title, deed, merit.game)
