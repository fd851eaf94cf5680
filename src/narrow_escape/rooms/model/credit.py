"""Whom a finished game's result and deeds belong to."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from narrow_escape.core.kit import Feat, Kit, Sticker
from narrow_escape.core.match import Match
from narrow_escape.core.words import Phrase, shell_words
from narrow_escape.rooms.model.sitters import PlayedGame, Sitter, Spell

_WINNING_SHARE = 1 / 3
"""Of a seat's moves, which a player must have made to share in its win."""
_MOST_TALLIES = 32
"""Each reads the game's events again, so deeds before the last so many hand-overs are let go."""


class Deed(NamedTuple):
    title: str
    deed: Phrase
    rarity: int
    game: str


class Credit(NamedTuple):
    sitter: Sitter
    won: bool
    deeds: Counter[Deed]
    stickers: list[Sticker]
    """In the order that they were earned. A bot has none."""


class _Stretch(NamedTuple):
    """A run of steps in which the same people played."""

    playing: list[list[Sitter]]
    moves: Counter[int]
    """By seat."""
    events: int
    """How many there were before it."""


def give_credit(kit: Kit, game: PlayedGame) -> list[Credit] | None:
    """One for each player who took part, in the order of the seats; `None` if it never ended."""
    match = Match.opening(kit.rules, game.record)
    stretches = list(_replay(match, game))
    if match.winners is None:
        return None
    credited = []
    tallies = _tallies(kit, match, stretches)
    stickers = sorted(
        kit.stickers(match.events, match.setup) if kit.stickers else (),
        key=lambda one: max(one.events, default=len(match.events)),
    )
    for seat in range(match.setup.players):
        total = sum(stretch.moves[seat] for stretch in stretches)
        for sitter, moves in _moves_by_player(stretches, seat).items():
            shares_result = moves >= total * _WINNING_SHARE
            won = seat in match.winners and shares_result
            deeds: Counter[Deed] = Counter()
            for stretch, tally in zip(stretches[-_MOST_TALLIES:], tallies, strict=True):
                if sitter in stretch.playing[seat]:
                    deeds += tally[seat]
            deeds += _count(kit, _for_taking_part(kit, seat, won), seat)
            earned = [
                one
                for one in stickers
                if one.seat == seat
                and not sitter.bot
                and (_was_there(sitter, one, stretches) if one.events else shares_result)
            ]
            credited.append(Credit(sitter, won, deeds, earned))
    return credited


def _was_there(sitter: Sitter, sticker: Sticker, stretches: list[_Stretch]) -> bool:
    during = {bisect_right(stretches, at, key=lambda one: one.events) - 1 for at in sticker.events}
    return all(sitter in stretches[index].playing[sticker.seat] for index in during)


def _replay(match: Match, game: PlayedGame) -> Iterator[_Stretch]:
    steps, stretch = game.record.steps, None
    ends = [*(spell.start for spell in game.spells[1:]), len(steps)]
    for playing, end in zip(_players(game.spells), ends, strict=True):
        if stretch is None or playing != stretch.playing:
            stretch = _Stretch(playing, Counter(), len(match.events) if match.steps else 0)
            yield stretch
        for step in steps[len(match.steps) : end]:
            match.redo(step)
            if step.seat is not None:
                stretch.moves[step.seat] += 1


def _players(spells: list[Spell]) -> list[list[list[Sitter]]]:
    """Who played each seat in each spell, each as they last were: a new name is no new player."""
    latest: dict[int, Sitter] = {}

    def last_seen(sitter: Sitter) -> Sitter:
        if sitter.id not in latest or not sitter.is_same(latest[sitter.id]):
            latest[sitter.id] = sitter
        return latest[sitter.id]

    return [
        [[last_seen(one) for one in seat if not one.away] for seat in spell.sitters]
        for spell in reversed(spells)
    ][::-1]


def _moves_by_player(stretches: list[_Stretch], seat: int) -> dict[Sitter, int]:
    if not any(stretch.moves[seat] for stretch in stretches):
        return dict.fromkeys(stretches[-1].playing[seat], 0)
    moves: Counter[Sitter] = Counter()
    for stretch in stretches:
        moves.update(dict.fromkeys(stretch.playing[seat], stretch.moves[seat]))
    return +moves


def _tallies(kit: Kit, match: Match, stretches: list[_Stretch]) -> list[list[Counter[Deed]]]:
    """What each seat did in each stretch: its feats by the end, less those by the beginning."""
    seats = range(match.setup.players)

    def done_by(events: int) -> list[Counter[Deed]]:
        feats = kit.feats(match.events[:events], len(seats)) if kit.feats and events else []
        return [_count(kit, feats, seat) for seat in seats]

    marks = [*(stretch.events for stretch in stretches[-_MOST_TALLIES:]), len(match.events)]
    sums = [*map(done_by, marks)]
    # A feat for having done nothing so far is gone from the whole game's.
    return [
        [(after[seat] - before[seat]) & sums[-1][seat] for seat in seats]
        for before, after in pairwise(sums)
    ]


def _for_taking_part(kit: Kit, seat: int, won: bool) -> list[Feat]:
    champion = Feat.of(shell_words, "champion", seat, count=int(won), rarity=2, game=kit.title)
    return [champion, Feat.of(shell_words, "good_sport", seat, rarity=0, game=kit.title)]


def _count(kit: Kit, feats: list[Feat], seat: int) -> Counter[Deed]:
    deeds: Counter[Deed] = Counter()
    for feat in feats:
        if feat.seat == seat:
            deeds[Deed(feat.title, feat.deed, feat.rarity, kit.name)] += feat.count
    return deeds
