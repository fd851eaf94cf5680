"""The deeds that earn a sticker, and the challenges' stars. `web/album.js` draws them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from narrow_escape.core.kit import Sticker
from narrow_escape.core.rules import AnySetup, Event
from narrow_escape.games.throw_me_the_idol import events
from narrow_escape.games.throw_me_the_idol.challenges.card import TRIES
from narrow_escape.games.throw_me_the_idol.challenges.deck import TWELVE
from narrow_escape.games.throw_me_the_idol.performances import Performance, performances

_LONG_PATH = 10
_CLOSE = 2
"""Cards from the chamber."""
_KINDS_OF_TOKEN = 3


def find_stickers(happened: Sequence[Event], setup: AnySetup) -> Iterator[Sticker]:
    yield from _for_races(happened)
    yield from _for_tokens(happened, setup.players)
    for performance in performances(happened, setup.players):
        yield from _for_a_challenge(performance)


def _for_races(happened: Sequence[Event]) -> Iterator[Sticker]:
    laid: defaultdict[int, list[int]] = defaultdict(list)
    close: dict[int, int] = {}
    for at, event in enumerate(happened):
        match event:
            case events.RaceBegan():
                close = {}
            case events.Placed(seat, _, distance):
                laid[seat].append(at)
                if len(laid[seat]) >= _LONG_PATH:
                    yield Sticker(seat, "path_builder", tuple(laid[seat][-_LONG_PATH:]))
                if distance <= _CLOSE:
                    close[seat] = at
            case events.RaceWon(team, seat, wrong_cards):
                if not wrong_cards:
                    yield Sticker(seat, "idol_grabber", (at,))
                losers = [one for one in close if one % 2 != team]
                yield from (Sticker(one, "so_close", (close[one],)) for one in losers)


def _for_tokens(happened: Sequence[Event], players: int) -> Iterator[Sticker]:
    """Tokens belong to a team, and so do these."""
    for team in (0, 1):
        kinds: set[str] = set()
        leads = False
        for event in happened:
            match event:
                case events.Earned() if event.team == team:
                    kinds.update(event.tokens)
                case events.Counted(_, points):
                    leads = points[team] > points[1 - team]
        deeds = {"collector": len(kinds) == _KINDS_OF_TOKEN, "champion": leads}
        seats = range(team, players, 2)
        yield from (Sticker(seat, key) for key in deeds if deeds[key] for seat in seats)


def _for_a_challenge(performance: Performance) -> Iterator[Sticker]:
    """Each lesser score is given too, for a player who made only some of the seat's tries."""
    seat, card, tries, successes = performance
    yield from (Sticker(seat, "daredevil", (at,)) for at in tries)
    if card not in TWELVE:
        return
    entry = TWELVE[card]
    for stars in range(1, len(successes) + 1):
        for made in combinations(successes, stars):
            yield Sticker(seat, card, made, stars)
            deeds = {
                "teamwork": entry.per_team > 1,
                "duellist": entry.shape == "duel" and 2 * stars > TRIES,
                "hat_trick": stars == TRIES,
            }
            yield from (Sticker(seat, key, made) for key in deeds if deeds[key])
