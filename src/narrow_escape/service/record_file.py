"""Reading a file that is said to be a record."""

from typing import Any

from narrow_escape.core.errors import RecordError, SetupError
from narrow_escape.core.plain import Misfit
from narrow_escape.core.typed_text import decode_text
from narrow_escape.core.words import shell_words
from narrow_escape.rooms.protocol.json_reader import read_json

MAX_BYTES = 16 * 1024 * 1024
# Two bytes of JSON can become a hundred in memory, so a limit on size alone is not enough.
_MOST_VALUES = 1_000_000
_MOST_CONTAINERS = 200_000


def read_record_file(content: bytes) -> Any:
    """The plain data in a file, however an editor saved it, or a `RecordError`."""
    containers = content.count(b"[") + content.count(b"{")
    values = containers + content.count(b",")
    if len(content) > MAX_BYTES or containers > _MOST_CONTAINERS or values > _MOST_VALUES:
        raise RecordError(shell_words("records.too_large"))
    try:
        text = decode_text(content)
    except SetupError:
        raise RecordError(shell_words("records.other_file")) from None
    if not text.strip():
        raise RecordError(shell_words("records.empty_file"))
    if not text.lstrip().startswith("{"):
        raise RecordError(shell_words("records.other_file"))
    try:
        return read_json(text.encode(errors="replace"), _MOST_CONTAINERS)
    except Misfit as misfit:
        raise RecordError(shell_words("records.damaged", problem=misfit)) from None
