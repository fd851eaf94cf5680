"""Reading JSON that comes from outside."""

import re
from typing import Any

import msgspec

from narrow_escape.core.plain import Misfit
from narrow_escape.core.words import shell_words
from narrow_escape.rooms import limits

_decode = msgspec.json.Decoder().decode
_SQUARE = bytes.maketrans(b"{}", b"[]")
_OTHER_BYTES = bytes(byte for byte in range(256) if byte not in b'[]{}"')


def read_json(content: bytes, most: int = limits.CONTAINERS) -> Any:
    """Plain data from outside, with at `most` so many lists and objects, or a `Misfit`."""
    if content.count(b"[") + content.count(b"{") > limits.NESTING:
        brackets = _brackets(content)
        if _is_too_deep(brackets):
            raise Misfit("", shell_words("host.json.too_deep", most=limits.NESTING))
        if brackets.count(b"[") > most:
            raise Misfit("", f"JSON may hold {most} lists and objects at most")
    try:
        return _decode(content)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Misfit("", _fault(str(error), content)) from None


def _brackets(content: bytes) -> bytes:
    """Those outside any text, all made square. A loop over each would hold up every room."""
    marks = content.replace(b"\\\\", b"").replace(b'\\"', b"").translate(_SQUARE, _OTHER_BYTES)
    return b"".join(marks.replace(b'""', b"").split(b'"')[::2])


def _is_too_deep(brackets: bytes) -> bool:
    brackets += b"]" * (brackets.count(b"[") - brackets.count(b"]"))
    for _ in range(limits.NESTING):
        brackets = brackets.replace(b"[]", b"")
    return b"[]" in brackets or brackets.count(b"[") > limits.NESTING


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
