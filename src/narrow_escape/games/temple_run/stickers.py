"""The deeds that earn a sticker. `web/album.js` draws them."""

from collections.abc import Iterator, Sequence

from narrow_escape.core.kit import Sticker
from narrow_escape.core.rules import AnySetup, Event
from narrow_escape.games.temple_run import events
from narrow_escape.games.temple_run.feats import LONG_RUN


def find_stickers(happened: Sequence[Event], setup: AnySetup) -> Iterator[Sticker]:
    yield from _for_throws(happened)
    for at, event in enumerate(happened):
        match event:
            case events.Won(seat):
                yield Sticker(seat, "last_runner")
            case events.Boosted(seat):
                yield Sticker(seat, "zoom", (at,))
            case events.Collected(seat):
                yield Sticker(seat, "treasure", (at,))
            case events.Resurrected(seat):
                yield Sticker(seat, "bounce", (at,))
            case events.Stole(seat):
                yield Sticker(seat, "magnet", (at,))
            case events.WentOut(seat):
                yield Sticker(seat, "good_chase", (at,))


def _for_throws(happened: Sequence[Event]) -> Iterator[Sticker]:
    runner, started, monkeys = None, 0, 0
    for at, event in enumerate(happened):
        match event:
            case events.Started(seat):
                runner, started = seat, at
            case events.Threw(seat, _, dice) if seat == runner:
                monkeys = dice.count("monkey")
            case events.Threw(seat):
                yield Sticker(seat, "monkey_business", (at,))
            case events.TooSlow():
                runner = None
            case events.Ran(seat, start, end, skipped):
                runner = None
                deeds = {
                    "tiptoes": end > start and not monkeys,
                    "leapfrog": skipped > 0,
                    "rocket": end - start >= LONG_RUN,
                }
                yield from (Sticker(seat, key, (started, at)) for key in deeds if deeds[key])
