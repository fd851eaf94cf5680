"""A kit is everything that the platform needs to offer one game."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Literal, Self

from msgspec import Struct

from narrow_escape.core.bots import Bot, Level, RandomBot, Sight
from narrow_escape.core.encoding import Encoding
from narrow_escape.core.lesson import Lesson
from narrow_escape.core.plain import Plain
from narrow_escape.core.rules import AnyRules, AnySetup, Event, Moment
from narrow_escape.core.words import Catalogue, Phrase

Age = Literal["little", "kid", "grown-up"]
HelpValue = bool | int | str


class Choice(Struct, frozen=True):
    """One button of a setting. Choosing it sets all of its `options`."""

    label: str
    options: Plain
    note: str = ""


class Setting(Struct, frozen=True):
    """A row of buttons in the lobby. The first choice is the rules' default."""

    label: str
    choices: tuple[Choice, ...]


class Help(Struct, frozen=True, kw_only=True):
    """Something that can be set for one seat. The first of `choices` is the default."""

    key: str
    label: str
    choices: tuple[tuple[HelpValue, str], ...]
    """Each value, with its label."""
    by_age: dict[Age, HelpValue] = {}
    """What a seat's age sets it to; an age that is left out gets the default."""
    option: bool = False
    """Whether the rules take it, as the option `key` with one value for each seat."""
    note: str = ""


class Page(Struct, frozen=True):
    """A page of the game's own, at `/{path}`, which the home page links to."""

    path: str
    title: str
    blurb: str
    script: str
    """A module in the game's `web` folder that exports `mount(root)`."""
    picture: str
    """An SVG file in that folder."""


class Box(Struct, frozen=True):
    """A built-in set of components: `boxes/{name}.toml`, or for `classic` `components.toml`."""

    name: str
    title: str
    blurb: str


@dataclass(frozen=True, kw_only=True)
class Yardstick:
    """How bots measure a box."""

    players: int
    strain: Callable[[Sequence[Event], list[int]], float]
    """How hard a finished game was, from 0, given its events and its winners."""
    bounds: tuple[float, float]
    """The mean strains at which a box's difficulty rises to 2, and to 3."""
    stretch: float = 1
    """How many times as long as the bots' game time a game takes in a page, at people's pace."""


class Feat(Struct, frozen=True):
    """Something that a seat did in one game, which a ceremony can give an award for."""

    seat: int
    title: str
    """The award, such as "Eagle Eye"."""
    deed: Phrase
    """What was done, after the player's name. A ceremony gives it the evening's whole `count`."""
    count: int = 1
    rarity: int = 1
    """From 1, for what any player does, to 5. Rarer feats make better awards."""

    @classmethod
    def of(
        cls, words: Catalogue, award: str, seat: int, count: int = 1, rarity: int = 1, **args: str
    ) -> Self:
        """The feat whose `title` and `deed` are under `awards.{award}` in a catalogue."""
        deed = words(f"awards.{award}.deed", count=1, **args)
        return cls(seat, words(f"awards.{award}.title"), deed, count, rarity)


class Sticker(Struct, frozen=True):
    """Something that a seat did in one game, which has a place in its player's album."""

    seat: int
    key: str
    """Albums store it, so it is never renamed."""
    events: tuple[int, ...] = ()
    """The indexes of the events that make up the deed. It goes to whoever played the seat at all
    of them; with none, to whoever played enough of the game to share in its result."""
    stars: int = 0
    """From 1 to 3 for a score, of which the album keeps the best."""


def _random_bot(level: Level, random: Random) -> Bot:
    return RandomBot(random)


@dataclass(frozen=True, kw_only=True)
class Kit:
    rules: AnyRules
    title: str
    blurb: str
    ages: int
    """The youngest age that it suits."""
    minutes: int
    web: Path
    """The folder with `page.js`, `page.css`, `howto.js`, `rules.html` and `cover.svg`."""
    narrate: Callable[[Event, Sequence[str]], str | None]
    """One sentence of the game's story, given the seats' names; `None` leaves the event out."""
    make_bot: Callable[[Level, Random], Bot] = _random_bot
    coach: Callable[[Sight, Plain], Plain] | None = None
    """Answers a page's question, or raises `IllegalMove` for a malformed one."""
    feats: Callable[[Sequence[Event], int], list[Feat]] | None = None
    """From a finished game's events and its number of players."""
    stickers: Callable[[Sequence[Event], AnySetup], Iterable[Sticker]] | None = None
    """From a finished game's events and its set-up. It needs `album.js` in `web`."""
    encoding: Callable[[AnySetup], Encoding] | None = None
    imagine: Callable[[AnySetup, Sight, Moment], object] | None = None
    """A new state that fits the sight, with its secrets drawn from the moment's chance."""
    marks: str = ""
    """A sentence for the home page that says whose trademarks the game's names are."""
    boxes: tuple[Box, ...] = ()
    """The lobby offers the first unless another is chosen. Covers are `web/boxes/{name}.svg`."""
    yardstick: Yardstick | None = None
    settings: tuple[Setting, ...] = ()
    helps: tuple[Help, ...] = ()
    pages: tuple[Page, ...] = ()
    teams: tuple[str, ...] = ()
    """The names of opposing teams; seat `n` is in team `n % len(teams)`."""
    cooperative: bool = False
    """Whether all win or lose together, so that a tournament rates each bot by itself."""
    starter: Literal["youngest", "rotates", "any"] = "any"
    """Whom a room seats first."""
    options_editor: str | None = None
    """A module in `web` that exports `edit(root, options, save)`, for what buttons cannot set."""
    box_editor: str | None = None
    """A module in `web` for the workshop, as `web/toolkit/bench.js` describes."""
    world: str | None = None
    """A module in `web` with the scenery for the lobby, the ending and the awards."""
    one_off: str | None = None
    """An option that plays a part of the game by itself. Choosing the game again forgets it."""
    lesson: Lesson | None = None
    """It needs `lesson.js` in `web`."""

    music: str | None = None
    """A module in `web` with the game's theme, as `web/toolkit/theme.js` describes."""

    @property
    def name(self) -> str:
        return self.rules.name
