"""Checking what is agreed before play."""

import secrets
from typing import Any

from narrow_escape.core.components import check_components, default_components
from narrow_escape.core.errors import SetupError, shown
from narrow_escape.core.integers import as_int
from narrow_escape.core.plain import Misfit, Plain, typed
from narrow_escape.core.rules import AnyRules, AnySetup, Setup
from narrow_escape.core.words import shell_words

_SEED_BITS = 53  # As many as survive a trip through a browser.
_MAX_SEED_BITS = 256


def check_seed(seed: object) -> int:
    """The seed, or for `None` a new one that cannot be guessed."""
    if seed is None:
        return secrets.randbits(_SEED_BITS)
    seed = as_int(seed)
    if type(seed) is not int or seed.bit_length() > _MAX_SEED_BITS:
        raise SetupError(
            f"a seed is a whole number of at most {_MAX_SEED_BITS} bits, not {shown(seed)}"
        )
    return seed


def make_setup(
    rules: AnyRules,
    players: object,
    options: object = None,
    components: Plain | None = None,
    revision: int | None = None,
) -> AnySetup:
    """Check plain arguments. `components` is a whole set, as `read_components` returns it."""
    players = as_int(players)
    if type(players) is not int or players not in rules.players:
        least, most = rules.players[0], rules.players[-1]
        raise SetupError(
            shell_words(
                "match.players", game=rules.name, least=least, most=most, given=shown(players)
            )
        )
    try:
        chosen = typed({} if options is None else options, rules.options)
    except Misfit as misfit:
        raise SetupError(shell_words("match.bad_options", problem=misfit)) from None
    try:
        box: Any = (
            default_components(rules) if components is None else check_components(rules, components)
        )
    except Misfit as misfit:
        raise SetupError(shell_words("match.bad_components", problem=misfit)) from None
    return Setup(players, chosen, box, revision or rules.revision)
