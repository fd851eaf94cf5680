"""Leaves out of our pages' files what only a reader of the source needs.

These patterns fit this package's own files, which the tests hold them to, and no others.
"""

import posixpath
import re
from pathlib import Path

from msgspec import json

_JSDOC = re.compile(rb"^ */\*\*\s.*?\*/", re.DOTALL | re.MULTILINE)
_CSS_PADDING = re.compile(rb"^ */\*.*?\*/|^ +", re.DOTALL | re.MULTILINE)
_IMPORT = re.compile(rb'@import (?:url\()?"([\w./-]+)"\)?;')
_RELATIVE_URL = re.compile(rb'(?<=url\(")(?=[\w./-]+")')


def slimmed(file: Path) -> bytes:
    if file.suffix == ".js":
        return _bare_script(file.read_bytes())
    if file.suffix == ".json":
        return json.format(file.read_bytes(), indent=-1)
    return _whole_sheet(file) if file.suffix == ".css" else file.read_bytes()


def _bare_script(source: bytes) -> bytes:
    """Each line keeps its number, so a stack trace still leads to the source."""
    lines = _JSDOC.sub(lambda comment: b"\n" * comment[0].count(b"\n"), source).split(b"\n")
    # Inside a template that spans lines, indentation is text.
    has_long_template = any(line.count(b"`") % 2 for line in lines)
    return b"\n".join(lines if has_long_template else map(bytes.lstrip, lines))


def _whole_sheet(file: Path) -> bytes:
    """With the sheets that it imports, whose pictures are then found from its own folder."""

    def imported(rule: re.Match[bytes]) -> bytes:
        folder = posixpath.join(posixpath.dirname(rule[1]), b"")
        return _RELATIVE_URL.sub(folder, _whole_sheet(file.parent / rule[1].decode()))

    return _IMPORT.sub(imported, _CSS_PADDING.sub(b"", file.read_bytes()))
