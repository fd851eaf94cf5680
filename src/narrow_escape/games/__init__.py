"""The registry: the one place outside a game's folder that knows its name."""

from collections import ChainMap
from os import PathLike

from narrow_escape.core.components import load_components
from narrow_escape.core.errors import RecordError, SetupError, shown, suggest
from narrow_escape.core.kit import Kit
from narrow_escape.core.match import Match
from narrow_escape.core.record import read_record
from narrow_escape.core.setup import check_seed, make_setup
from narrow_escape.core.words import message_of, shell_words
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
) -> Match:
    rules = find_kit(name).rules
    box = None if components is None else load_components(rules, components)
    return Match(rules, make_setup(rules, players, options, box), check_seed(seed))


def replay_match(data: object) -> Match:
    """A match from a plain record, or `RecordError`."""
    record = read_record(data)
    try:
        rules = find_kit(record.game).rules
    except SetupError as error:
        raise RecordError(shell_words("records.unplayable", problem=message_of(error))) from None
    return Match.replay(rules, record)
