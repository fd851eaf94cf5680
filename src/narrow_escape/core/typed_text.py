"""Undoing what Notepad, TextEdit and word processors do to a plain text file."""

import codecs
import json
import re

from narrow_escape.core.errors import SetupError
from narrow_escape.core.words import shell_words

_EMPTY = (b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
# The codes below 0xA0 are Windows' marks, in a file that had to be read as Latin-1.
_STRAIGHT = str.maketrans(
    dict.fromkeys("\u201c\u201d\u201e\u00ab\u00bb\x93\x94\x84", '"')
    | dict.fromkeys("\u2018\u2019\u201a\x91\x92\x82", "'")
    | dict.fromkeys("\u00a0\u2009\u202f\u3000", " ")
    | dict.fromkeys("\u2010\u2011\u2013\u2212\x96", "-")
    | dict.fromkeys("\ufeff\u200b\x1a", "")
    | dict.fromkeys("\u2026\x85", "...")
)


def decode_text(content: bytes) -> str:
    """Text from UTF-8, UTF-16 or Windows' older encoding, with or without a byte-order mark."""
    from bs4 import UnicodeDammit  # It would take a third of the package's time to import.

    if content in _EMPTY:  # The library would log that it could not be decoded.
        return ""
    if content.startswith((b"{\\rtf", b"PK\x03\x04")):
        raise SetupError(shell_words("files.formatted"))
    # Detectors that go by statistics misread a file of a few lines.
    encodings = [json.detect_encoding(content), "cp1252", "latin-1"]
    text = UnicodeDammit(content, user_encodings=encodings).unicode_markup or ""
    if "\0" in text:
        raise SetupError(shell_words("files.not_text"))
    return text


def straighten(text: str) -> str:
    """Plain quotes, spaces, dots, hyphens and line ends in place of the typographic ones."""
    return re.sub("\r\n?|\u2028", "\n", text).translate(_STRAIGHT)
