"""Reading JSON that comes from outside."""

import re
from itertools import accumulate
from typing import Any

import msgspec

from narrow_escape.core.plain import Misfit
from narrow_escape.core.words import shell_words
from narrow_escape.rooms import limits

_decode = msgspec.json.Decoder().decode
# The closing quote is optional so that an unfinished text is passed over once, not at each quote.
_ALL_BUT_BRACKETS = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[^][{}"]++', re.DOTALL)


def read_json(content: bytes) -> Any:
    """Plain data from outside, or a `Misfit`."""
    if content.count(b"[") + content.count(b"{") > limits.NESTING:
        brackets = _ALL_BUT_BRACKETS.sub(b"", content)
        depths = accumulate(1 if bracket in b"[{" else -1 for bracket in brackets)
        if any(depth > limits.NESTING for depth in depths):
            raise Misfit("", shell_words("host.json.too_deep", most=limits.NESTING))
    try:
        return _decode(content)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Misfit("", _fault(str(error), content)) from None


def _fault(message: str, content: bytes) -> str:
    if "truncated" in message:
        return shell_words("host.json.cut_short")
    if "out of range" in message:
        return shell_words("files.huge_number")
    if found := re.search(r"\(byte (\d+)\)", message):
        before = content[: int(found[1])].decode(errors="replace")
        line, column = before.count("\n") + 1, len(before) - before.rfind("\n")
        return shell_words("host.json.broken_at", line=line, column=column)
    return shell_words("host.json.broken_text")
