"""Undoing what Notepad, TextEdit and word processors do to a plain text file."""

import codecs
import re

from narrow_escape.core.errors import SetupError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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
        raise SetupError(
            "line 1: this is a formatted document; save it as plain text "
            "(in TextEdit: Format, Make Plain Text)"
        )
    encoding = next((name for mark, name in _MARKS if content.startswith(mark)), None)
    if encoding is None and 0 in content[:2]:
        encoding = "utf-16-be" if content[0] == 0 else "utf-16-le"
    try:
        return content.decode(encoding or "utf-8-sig")
    except UnicodeDecodeError:
        if encoding is not None:
            raise SetupError("this is not a whole text file; save it again as UTF-8") from None
        return content.decode("cp1252", errors="replace")


def straighten(text: str) -> str:
    """Plain quotes, spaces, dots, hyphens and line ends in place of the typographic ones."""
    return re.sub("\r\n?|\u2028", "\n", text).translate(_STRAIGHT)
