"""Games that other packages add, through the entry-point group `narrow_escape.games`."""

import logging
import re
from collections import UserDict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property

import msgspec

from narrow_escape.core.boxes import box_components, stored_figures
from narrow_escape.core.components import default_components
from narrow_escape.core.errors import shown
from narrow_escape.core.kit import Box, Help, Kit, Page, Setting
from narrow_escape.core.lesson import rehearse
from narrow_escape.core.plain import plain
from narrow_escape.core.rules import Rules
from narrow_escape.core.words import Catalogue, shell_words, with_phrases

GROUP = "narrow_escape.games"
_NAME = re.compile(r"(?=.{1,40}$)[a-z0-9]+([-_][a-z0-9]+)*")
_PAGE_FILES = ("page.js", "page.css", "howto.js", "rules.html", "cover.svg")
_log = logging.getLogger(__name__)


class Unfit(Exception):
    """Why a game cannot be offered."""


class InstalledGames(UserDict[str, Kit]):
    """Their kits by name, looked for at first use.

    A game's package imports this one, so to import it any sooner would find it half made.
    """

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = (shell_words.name, *taken)
        self._unreported: list[str] = []

    @cached_property
    def data(self) -> dict[str, Kit]:  # type: ignore[override]
        from importlib.metadata import entry_points  # Slow, and built-in games do without it.

        kits: dict[str, Kit] = {}
        problems = []
        # Sorted, so that the same one of two games keeps a name on every start.
        for entry in sorted(entry_points(group=GROUP), key=lambda entry: entry.value):
            try:
                with _blaming(f"{entry.value} does not load"):
                    kit = entry.load()
                check_kit(kit, taken=[*self._taken, *kits])
                kits[kit.name] = kit
            except Unfit as cause:
                package = entry.dist.name if entry.dist else entry.value
                problems.append(f"the game {entry.name} of {package} is left out: {cause}")
        self._unreported = problems
        return kits

    def report_broken(self) -> None:
        """Log one line for each game that was left out, once.

        Looking a game up is silent, or each worker of a simulation would repeat the lines.
        """
        _ = self.data
        while self._unreported:
            _log.warning("narrow-escape: %s", " ".join(self._unreported.pop(0).split()))


def check_kit(kit: object, taken: Iterable[str] = ()) -> None:
    """Raise `Unfit` for whatever would stop the server or the home page, which all games share."""
    if not isinstance(kit, Kit):
        raise Unfit(f"its entry point must name a Kit, not {shown(kit)}")
    if not isinstance(kit.rules, Rules):
        raise Unfit(f"its rules must be an instance of Rules, not {shown(kit.rules)}")
    _check_name(getattr(kit, "name", None), taken)
    with _blaming("its Kit is malformed"):
        _check_description(kit)
        _check_files(kit)
    with _blaming("its locales/en.json does not load"):
        _ = Catalogue(kit.name, kit.web.parent / "locales").templates
    with _blaming("its default options do not load"):
        plain(kit.rules.options())
    with _blaming("the components.toml beside its rules does not load"):
        default_components(kit.rules)
    for box in kit.boxes:
        with _blaming(f"its box {shown(box.name)} does not load"):
            box_components(kit, box.name)
    with _blaming("its boxes' figures do not load"):
        stored_figures(kit.rules)
    if kit.lesson is not None:
        with _blaming("its rules do not play its lesson"):
            rehearse(kit.rules, kit.lesson)


def _check_name(name: object, taken: Iterable[str]) -> None:
    if not isinstance(name, str) or not _NAME.fullmatch(name):
        raise Unfit(f"its name must be up to 40 small letters, digits and hyphens: {shown(name)}")
    # The address of a game's files has underscores for hyphens.
    if name.replace("_", "-") in {other.replace("_", "-") for other in taken}:
        raise Unfit(f"the name {name!r} is taken")


def _check_description(kit: Kit) -> None:
    players = kit.rules.players
    if not players or players[0] < 1:
        raise Unfit(f"its players must be a range from 1 or more, not {shown(players)}")
    fields = with_phrases({field: getattr(kit, field) for field in _Description.__struct_fields__})
    msgspec.json.decode(msgspec.json.encode(fields), type=_Description)


class _Description(msgspec.Struct):
    """What the home page and every lobby read of each game."""

    title: str
    blurb: str
    marks: str
    ages: int
    minutes: int
    boxes: list[Box]
    settings: list[Setting]
    helps: list[Help]
    pages: list[Page]
    teams: list[str]
    starter: str


def _check_files(kit: Kit) -> None:
    extras = [file for page in kit.pages for file in (page.script, page.picture)]
    extras += ["lesson.js"] if kit.lesson else []
    extras += ["album.js"] if kit.stickers else []
    named = [kit.options_editor, kit.box_editor, kit.world, kit.music]
    needed = filter(None, [*_PAGE_FILES, *extras, *named])
    if missing := [file for file in needed if not (kit.web / file).is_file()]:
        raise Unfit(f"{kit.web} lacks {', '.join(missing)}")


@contextmanager
def _blaming(step: str) -> Iterator[None]:
    """A package's code may fail in any way, and may even try to end the program."""
    try:
        yield
    except Unfit:
        raise
    except (Exception, SystemExit) as error:
        raise Unfit(f"{step}: {type(error).__name__}: {error}") from None
