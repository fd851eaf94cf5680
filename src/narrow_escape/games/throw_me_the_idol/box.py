"""The options and the components, and the limits within which the page can draw them."""

from collections import Counter
from typing import Annotated, Literal

from msgspec import Meta, Struct

from narrow_escape.core.errors import shown
from narrow_escape.core.plain import Misfit
from narrow_escape.core.unplayable import Unplayable
from narrow_escape.games.throw_me_the_idol import challenges
from narrow_escape.games.throw_me_the_idol.race.geometry import Area, Placement
from narrow_escape.games.throw_me_the_idol.words import words

Look = Literal["classic", "desert", "cavern", "sunken"]
Kind = Literal["wood", "stone", "gold"]
Way = Literal["full", "shorter", "shortest"]
Symbol = Annotated[str, Meta(min_length=1, max_length=24)]
Card = Annotated[tuple[Symbol, ...], Meta(min_length=6, max_length=6)]
Pile = Annotated[tuple[Annotated[int, Meta(ge=1, le=99)], ...], Meta(min_length=1, max_length=99)]

PERCENT_OF_WAY: dict[Way, int] = {"full": 100, "shorter": 83, "shortest": 66}
MAX_SYMBOLS = 40
MAX_REACH = 40
"""How far from the start card the table may stretch, in cells."""


class Options(challenges.Options, frozen=True, kw_only=True, forbid_unknown_fields=True):
    judge: Literal["as-you-go", "at-the-end"] = "as-you-go"
    refill: Literal["auto", "by-hand"] = "auto"
    way: Way | tuple[Way, ...] = "full"
    """How far away the chamber is while a seat is Explorer: one for all seats, or one for each."""


class Tokens(Struct, frozen=True, forbid_unknown_fields=True):
    wood: Pile
    stone: Pile
    gold: Pile


class Components(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    cards: Annotated[tuple[Card, ...], Meta(min_length=4, max_length=24)]
    chamber: Area
    table: Area
    tokens: Tokens
    look: Look = "classic"
    """How the page draws the board. Play does not depend on it."""


def course(box: Components, way: Way) -> tuple[Area, Area]:
    """The table and the chamber. A shorter way brings the far end of both nearer."""
    table, chamber = box.table, box.chamber
    cut = chamber.y[0] * (100 - PERCENT_OF_WAY[way]) // 100
    return (
        Area(table.x, (table.y[0], table.y[1] - cut)),
        Area(chamber.x, (chamber.y[0] - cut, chamber.y[1] - cut)),
    )


def check(box: Components) -> None:
    """Refuse a set with which a race could not be run or drawn."""
    _check_areas(box.table, box.chamber)
    symbols = {symbol for card in box.cards for symbol in card}
    if len(symbols) > MAX_SYMBOLS:
        raise Misfit("cards", words("box.many_symbols", count=len(symbols), most=MAX_SYMBOLS))
    for symbol in sorted(symbols):
        if not symbol.isprintable():
            raise Misfit("cards", words("box.symbol_name", symbol=shown(symbol)))
    distance = Placement(0, 0, 0, 0).distance(box.chamber)
    if not any(_could_cover(distance, _joined_to(card, box.cards), box) for card in box.cards):
        advice = words("workshop.advice.no_path")
        raise Unplayable("cards", words("box.no_path"), advice, *_strays(box.cards))


def _check_areas(table: Area, chamber: Area) -> None:
    for name, area in (("table", table), ("chamber", chamber)):
        for axis, (low, high) in (("x", area.x), ("y", area.y)):
            if not -MAX_REACH <= low <= high <= MAX_REACH:
                raise Misfit(f"{name}.{axis}", words("box.bounds", reach=MAX_REACH))
    if (0, 0) not in table or (1, 0) not in table:
        raise Misfit("table", words("box.start_off_table"))
    if chamber.y[0] < 1:
        raise Misfit("chamber.y", words("box.chamber_behind"))
    if any(corner not in table for corner in zip(chamber.x, chamber.y, strict=True)):
        raise Misfit("chamber", words("box.chamber_off_table"))


def _joined_to(first: Card, cards: tuple[Card, ...]) -> list[Card]:
    """The cards that a chain of shared symbols leads to from `first`, itself included."""
    symbols, count = set(first), 0
    while len(joined := [card for card in cards if symbols.intersection(card)]) > count:
        count = len(joined)
        symbols.update(*joined)
    return joined


def _strays(cards: tuple[Card, ...]) -> list[str]:
    """The cards outside the largest group that joins up, or else the doorways that match none."""
    group = max((_joined_to(card, cards) for card in cards), key=len)
    return [f"cards[{number}]" for number, card in enumerate(cards) if card not in group] or [
        f"cards[{number}][{door}]"
        for number, card in enumerate(cards)
        for door, symbol in enumerate(card)
        if sum(symbol in other for other in cards) == 1
    ]


def _could_cover(distance: int, cards: list[Card], box: Components) -> bool:
    """Whether these cards have the doorways for so long a path, at two cells for each card."""
    cards_with = Counter(symbol for card in cards for symbol in set(card))
    usable = [sum(cards_with[symbol] > 1 for symbol in card) for card in cards]
    # Recycling lets a path walk any distance, but only once every card has been joined to it.
    if len(cards) == len(box.cards) and sum(usable) >= 2 * (len(cards) - 1):
        return True
    # Each card between the first and the last needs a way in and a way out.
    return 2 * min(sum(count > 1 for count in usable) + 1, len(cards) - 1) >= distance
