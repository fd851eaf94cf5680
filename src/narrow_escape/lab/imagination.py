"""A game made up from what one seat knows, for a search that must not see the secrets."""

from functools import lru_cache, partial

from msgspec.json import decode

from narrow_escape.core.bots import Sight
from narrow_escape.core.errors import SetupError, shown
from narrow_escape.core.game import Game
from narrow_escape.core.match import Match
from narrow_escape.core.plain import to_json
from narrow_escape.core.rules import AnyRules, AnySetup
from narrow_escape.core.setup import check_seed, make_setup
from narrow_escape.games import find_kit
from narrow_escape.lab.generators import repeatable


def imagine(sight: Sight, seed: int | None = None) -> Game:
    """A game that agrees with the sight, with its secrets and the chance to come drawn afresh.

    It has no record. A game or a phase that cannot be imagined raises `SetupError`.
    """
    if not isinstance(sight, Sight):
        raise SetupError(f"imagine takes a Sight, such as game.sight(0), not {shown(sight)}")
    seed = check_seed(repeatable(seed))
    try:
        kit = find_kit(sight.setup["game"])
        if kit.imagine is None:
            raise SetupError(f"{kit.name} cannot be imagined: its kit has no `imagine`")
        setup = _checked(kit.rules, to_json(sight.setup))
        lay_out = partial(kit.imagine, setup, sight)
        now, events = sight.view["now"], tuple(sight.events)
        return Game(Match.imagined(kit.rules, setup, seed, now, events, lay_out))
    except SetupError:
        raise
    except (LookupError, TypeError, ValueError) as error:
        problem = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise SetupError(f"no game fits this sight: {problem}") from error


@lru_cache(maxsize=16)
def _checked(rules: AnyRules, written: bytes) -> AnySetup:
    """A search asks for one set-up thousands of times, and checking a box is slow."""
    setup = decode(written)
    return make_setup(
        rules, setup["players"], setup["options"], setup["components"], setup.get("revision")
    )
