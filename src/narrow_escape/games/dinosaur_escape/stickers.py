"""The deeds that earn a sticker. `web/album.js` draws them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from narrow_escape.core.kit import Sticker
from narrow_escape.core.rules import AnySetup, Event
from narrow_escape.games.dinosaur_escape import events
from narrow_escape.games.dinosaur_escape.box import SPECIES, T_REX

_MANY_FERNS = 4


def find_stickers(happened: Sequence[Event], setup: AnySetup) -> Iterator[Sticker]:
    yield from _for_turns(happened)
    yield from _for_looking(happened)
    for key in _for_the_team(happened, setup.components.volcano_pieces):
        yield from (Sticker(seat, key) for seat in range(setup.players))


def _for_turns(happened: Sequence[Event]) -> Iterator[Sticker]:
    for at, event in enumerate(happened):
        match event:
            case events.Rolled(seat, "volcano"):
                yield Sticker(seat, "rumble", (at,))
            case events.Flipped(seat, _, token) if token in SPECIES:
                yield Sticker(seat, "peekaboo", (at,))
            case events.Flipped(seat, _, token) if token == T_REX:
                yield Sticker(seat, "roar", (at,))
            case events.Escaped(seat, dinosaur):
                yield Sticker(seat, dinosaur, (at,))


def _for_looking(happened: Sequence[Event]) -> Iterator[Sticker]:
    looks: defaultdict[int, dict[int, int]] = defaultdict(dict)
    """By seat and fern, the latest look."""
    looked_again = None
    for at, event in enumerate(happened):
        match event:
            case events.Flipped(seat, fern):
                looked_again = fern if any(fern in ferns for ferns in looks.values()) else None
                looks[seat][fern] = at
                if len(looks[seat]) >= _MANY_FERNS:
                    latest = sorted(looks[seat].values())[-_MANY_FERNS:]
                    yield Sticker(seat, "fern_finder", tuple(latest))
            case events.Escaped(seat, _, fern) if fern == looked_again:
                yield Sticker(seat, "memory", (at,))


def _for_the_team(happened: Sequence[Event], volcano_pieces: int) -> Iterator[str]:
    if not any(isinstance(event, events.AllEscaped) for event in happened):
        yield "lava"
        return
    yield "island"
    if sum(isinstance(event, events.VolcanoGrew) for event in happened) == volcano_pieces - 1:
        yield "just_in_time"
