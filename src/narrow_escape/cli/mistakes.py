"""Telling the person at the terminal what went wrong."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager


class Mistake(Exception):
    """Something for the user to put right. Its message is all that they see."""


def printable(text: str) -> str:
    """Text on one line, in any script, with control characters shown instead of obeyed."""
    return "".join(
        ascii(letter)[1:-1] if unicodedata.category(letter) in ("Cc", "Zl", "Zp") else letter
        for letter in text
    )


@contextmanager
def attempt_to(action: str) -> Iterator[None]:
    """Turn the system's refusal of a file or a socket into a `Mistake`."""
    try:
        yield
    except OSError as error:
        raise Mistake(f"cannot {action}: {error.strerror or error}") from None
