"""The options and the components, and the limits within which the page can draw them."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from narrow_escape.core.errors import shown
from narrow_escape.core.unplayable import Unplayable
from narrow_escape.games.temple_run.words import words

Look = Literal["classic", "quick", "glacier", "midnight"]
Level = Literal["easy", "medium", "hard", "off"]
Token = Literal["resurrect", "boost"]
Face = Annotated[int, Meta(ge=0, le=9)] | Literal["monkey"]
Resurrects = Annotated[int, Meta(ge=0, le=99)]
Side = Annotated[str, Meta(min_length=2, max_length=24)]

LEVELS: tuple[Level, ...] = get_args(Level)
TOKENS: tuple[Token, ...] = get_args(Token)
TILES = 5
PLAIN, OBSTACLE, MAGNET = ".", "X", "M"
POWERUPS: dict[str, Token] = {"R": "resurrect", "B": "boost"}
MONKEY_START, RUNNER_STARTS = "@", "1234"
STARTS = MONKEY_START + RUNNER_STARTS
MARKS = PLAIN + OBSTACLE + "".join(POWERUPS) + MAGNET + STARTS


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    level: Level | tuple[Level, ...] = "easy"
    resurrects: Resurrects | tuple[Resurrects, ...] = 1


class Timer(Struct, frozen=True, forbid_unknown_fields=True):
    first: Annotated[float, Meta(ge=0.1, le=600)]
    step: Annotated[float, Meta(ge=0, le=600)]
    floor: Annotated[float, Meta(ge=0.1, le=600)]

    def milliseconds(self, round_number: int) -> int:
        seconds = self.first - self.step * (round_number - 1)
        return round(1000 * (seconds if seconds > self.floor else self.floor))


class Timers(Struct, frozen=True, forbid_unknown_fields=True):
    easy: Timer
    medium: Timer
    hard: Timer


class Components(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    die: Annotated[tuple[Face, ...], Meta(min_length=1, max_length=20)]
    dice: Annotated[int, Meta(ge=1, le=8)]
    bank: Annotated[int, Meta(ge=2, le=99)]
    """Each player takes a token from it, so with fewer than two no game could start."""
    throw_seconds: Annotated[float, Meta(ge=0, le=60)]
    tiles: Annotated[tuple[tuple[Side, Side], ...], Meta(min_length=TILES, max_length=TILES)]
    timer: Timers
    look: Look = "classic"
    """How the page draws the board. Play does not depend on it."""


def check(box: Components) -> None:
    """Refuse a set that cannot be laid out, or played."""
    if not any(box.die):
        raise Unplayable("die", words("components.blank_die"), words("workshop.advice.blank_die"))
    for number, sides in enumerate(box.tiles):
        for mark in "".join(sides):
            if mark not in MARKS:
                problem = words("components.unknown_mark", mark=shown(mark), marks=MARKS)
                advice = words("workshop.advice.unknown_mark")
                raise Unplayable(f"tiles[{number}]", problem, advice, *_places_of(mark, box))
    for mark in STARTS:
        _check_start(mark, box)
    for level in Timers.__struct_fields__:
        timer: Timer = getattr(box.timer, level)
        if timer.floor > timer.first:
            floor, first = f"{timer.floor:g}", f"{timer.first:g}"
            problem = words("components.floor_above_first", floor=floor, first=first)
            advice, path = words("workshop.advice.floor_above_first"), f"timer.{level}"
            raise Unplayable(path, problem, advice, f"{path}.floor", f"{path}.first")


def _check_start(mark: str, box: Components) -> None:
    tile, name, who = (0, "first", "monkey") if mark == MONKEY_START else (1, "second", "runner")
    places = _places_of(mark, box)
    if mark not in box.tiles[tile][0]:
        problem = words(f"components.start_missing.{name}", mark=shown(mark))
        advice = words(f"workshop.advice.start_missing.{who}", number=mark)
        raise Unplayable("tiles", problem, advice, f"tiles[{tile}][0]", *places)
    if len(places) > 1:
        problem = words("components.start_repeated", mark=shown(mark), count=len(places))
        raise Unplayable("tiles", problem, words("workshop.advice.start_repeated"), *places)


def _places_of(mark: str, box: Components) -> list[str]:
    return [
        f"tiles[{tile}][{side}][{space}]"
        for tile, sides in enumerate(box.tiles)
        for side, marks in enumerate(sides)
        for space, found in enumerate(marks)
        if found == mark
    ]
