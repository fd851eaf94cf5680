"""The registry: the one place outside a game's folder that knows its name."""

from collections import ChainMap
from os import PathLike

from narrow_escape.core.boxes import box_components
from narrow_escape.core.components import load_components
from narrow_escape.core.errors import RecordError, SetupError, shown, suggest
from narrow_escape.core.kit import Kit
from narrow_escape.core.match import Match
from narrow_escape.core.plain import Plain
from narrow_escape.core.record import Record, read_record
from narrow_escape.core.rules import AnyRules
from narrow_escape.core.setup import check_seed, make_setup
from narrow_escape.core.words import shell_words
from narrow_escape.games import dinosaur_escape, temple_run, throw_me_the_idol
from narrow_escape.games.installed import InstalledGames

BUILT_IN = {kit.name: kit for kit in (dinosaur_escape.KIT, temple_run.KIT, throw_me_the_idol.KIT)}
INSTALLED = InstalledGames(taken=BUILT_IN)
KITS = ChainMap(BUILT_IN, INSTALLED)


def find_kit(name: object) -> Kit:
    if not isinstance(name, str) or name not in KITS:
        INSTALLED.report_broken()
        raise SetupError(shell_words("match.no_game", name=shown(name), advice=suggest(name, KITS)))
    return KITS[name]


def new_match(
    name: str,
    *,
    players: int,
    seed: int | None = None,
    options: object = None,
    components: str | PathLike[str] | None = None,
    box: str | None = None,
) -> Match:
    kit = find_kit(name)
    setup = make_setup(kit.rules, players, options, choose_components(kit, components, box))
    return Match(kit.rules, setup, check_seed(seed))


def choose_components(kit: Kit, file: str | PathLike[str] | None, box: str | None) -> Plain | None:
    """Those of a file or of a built-in box, as `make_setup` takes them."""
    if box is None:
        return None if file is None else load_components(kit.rules, file)
    if file is not None:
        raise SetupError("give a box or a components file, not both")
    return box_components(kit, box)


def replay_match(data: object) -> Match:
    """A match from a plain record, or `RecordError`."""
    record = read_record(data)
    return Match.replay(rules_for(record), record)


def rules_for(record: Record) -> AnyRules:
    if record.game not in KITS:
        INSTALLED.report_broken()
        raise RecordError(shell_words("records.missing_game", game=shown(record.game)))
    return KITS[record.game].rules
