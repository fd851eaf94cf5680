"""One error for each kind of mistake."""

from collections.abc import Iterable
from difflib import get_close_matches
from reprlib import Repr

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
        return f"did you mean {close[0]!r}?"
    return f"choose from {', '.join(words)}" if words else "there are none"
