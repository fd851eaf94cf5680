"""Finding the catalogues' translations. `docs/words.md` says where they go."""

import json
import logging
from pathlib import Path
from typing import Any

from narrow_escape.core.words import flatten

ENGLISH = "en"
FOLDER = Path(__file__).parent.parent / "languages"
VOICES = FOLDER.parent / "voices"
"""A folder of clips for each language that has a narrator."""
_log = logging.getLogger(__name__)


def languages() -> list[str]:
    """The codes of those on offer, English first."""
    return [ENGLISH, *sorted(file.parent.name for file in FOLDER.glob("*/shell.json"))]


def translation_file(catalogue: str, folder: Path, part: Path, language: str) -> Path:
    """Of `folder/part/en.json`. One that lies beside the English comes first."""
    beside = folder / part / f"{language}.json"
    return beside if beside.is_file() else FOLDER / language / part / f"{catalogue}.json"


def completed(translation: Path, english: Path) -> dict[str, Any]:
    """A translation's entries, and under `@en` the English lines that it lacks.

    So a page needs only one file, whatever is missing.
    """
    entries, lines = {}, {}
    try:
        written = json.loads(translation.read_bytes())
        entries, lines = written, dict(flatten(written))
    except FileNotFoundError:
        pass
    except ValueError as error:
        _log.warning("narrow-escape: %s is left out, and English shown: %s", translation, error)
    wanted = flatten(json.loads(english.read_bytes()))
    return entries | {f"@{ENGLISH}": {key: text for key, text in wanted if key not in lines}}
