"""Finding TOML that would cost too much to parse, in one pass and without parsing it.

`tomllib` takes memory by the square of a dotted key's length: gigabytes for one key of 64 KB.
"""

import re

from narrow_escape.core.words import shell_words

_DEEPEST = 24
# Closing quotes are optional, so that an unfinished text is passed over once.
_TEXT_OR_COMMENT = re.compile(
    r'"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+",
    re.DOTALL,
)
_LONG_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{_DEEPEST}}}")
# A whole number beyond even a float. A fraction or an exponent may be as long as it likes.
_HUGE_NUMBER = re.compile(r"(?<![\w.+-])[+-]?\d(?:_?\d){309,}+(?![.eE])")


def find_excess(text: str) -> tuple[int, str] | None:
    """A line that goes past a limit, and what is wrong with it."""
    bare = _TEXT_OR_COMMENT.sub(lambda found: "x" + "\n" * found[0].count("\n"), text)
    for place, key in (
        (_start(_LONG_KEY, bare), "files.long_key"),
        (_start(_HUGE_NUMBER, bare), "files.huge_number"),
        (_too_deep(bare), "files.too_deep"),
    ):
        if place is not None:
            return bare.count("\n", 0, place) + 1, shell_words(key)
    return None


def _start(pattern: re.Pattern[str], text: str) -> int | None:
    found = pattern.search(text)
    return None if found is None else found.start()


def _too_deep(text: str) -> int | None:
    depth = 0
    for bracket in re.finditer(r"[][{}]", text):
        depth += 1 if bracket[0] in "[{" else -1
        if depth > _DEEPEST:
            return bracket.start()
    return None
