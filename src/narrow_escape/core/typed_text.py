"""Undoing what Notepad, TextEdit and word processors do to a plain text file."""

import codecs
import json
import re

from narrow_escape.core.errors import SetupError
from narrow_escape.core.words import shell_words

_STRAIGHT = str.maketrans(
    dict.fromkeys("\u201c\u201d\u201e\u00ab\u00bb", '"')
    | dict.fromkeys("\u2018\u2019\u201a", "'")
    | dict.fromkeys("\u00a0\u2009\u202f\u3000", " ")
    | dict.fromkeys("\u2010\u2011\u2013\u2212", "-")
    | dict.fromkeys("\ufeff\u200b\x1a", "")
    | {"\u2026": "..."}
)


def decode_text(content: bytes) -> str:
    """Text from UTF-8, UTF-16 or Windows' older encoding, with or without a byte-order mark."""
    if content.startswith((b"{\\rtf", b"PK\x03\x04")):
        raise SetupError(shell_words("files.formatted"))
    # Detectors that go by statistics misread a file of a few lines.
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        text = content.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    if "\0" in text:
        raise SetupError(shell_words("files.not_text"))
    return text


def straighten(text: str) -> str:
    """Plain quotes, spaces, dots, hyphens and line ends in place of the typographic ones."""
    return re.sub("\r\n?|\u2028", "\n", text).translate(_STRAIGHT)
