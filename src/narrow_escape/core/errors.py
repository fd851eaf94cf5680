"""One error for each kind of mistake."""

from collections.abc import Iterable
from difflib import get_close_matches
from reprlib import Repr

from narrow_escape.core.words import shell_words

_SHORT = Repr()
_SHORT.maxstring = _SHORT.maxother = 60


class SetupError(ValueError):
    """A game cannot be set up with this name, these players, options or components."""


class IllegalMove(ValueError):
    """A move is malformed or not allowed. The game is as it was."""


class RecordError(ValueError):
    """A record is damaged, or comes from a newer release."""


def shown(value: object) -> str:
    """Quote someone's input in a message: short, and with control characters escaped."""
    try:
        return _SHORT.repr(value)
    except ValueError:  # Python refuses to print an integer of thousands of digits.
        return "a huge number"


def suggest(wrong: object, known: Iterable[str]) -> str:
    """End a message about an unknown word with the likely one, or else with all of them."""
    words = list(known)
    close = get_close_matches(wrong[:60], words, n=1) if isinstance(wrong, str) else []
    if close:
        return shell_words("values.advice.did_you_mean", word=repr(close[0]))
    if not words:
        return shell_words("values.advice.none")
    return shell_words("values.advice.choose", words=words)
