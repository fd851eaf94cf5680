"""The catalogues and the code agree, key for key."""

import re
from pathlib import Path

import pytest

from narrow_escape.core.words import Catalogue, shell_words

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "src" / "narrow_escape"
GAMES = [*PACKAGE.glob("games/*/locales"), *ROOT.glob("examples/*/*/locales")]
CATALOGUES = [shell_words, *(Catalogue(folder.parent.name, folder) for folder in sorted(GAMES))]
each_catalogue = pytest.mark.parametrize("words", CATALOGUES, ids=lambda words: words.name)


def source_of(words):
    top = PACKAGE if words is shell_words else words.folder.parent
    files = [file for kind in ("py", "js", "html") for file in top.rglob(f"*.{kind}")]
    if words is shell_words:
        files = [file for file in files if not any(game.parent in file.parents for game in GAMES)]
    return "\n".join(file.read_text("utf-8") for file in files)


@each_catalogue
def test_each_key_that_the_code_names_is_in_the_catalogue(words):
    calls = r'(?:(?<![\w.])(?:t|phrase|words|shell_words)\(\s*|data-words=)"([\w.-]+)"'
    assert {key for key in re.findall(calls, source_of(words)) if key not in words} == set()


@each_catalogue
def test_each_key_in_the_catalogue_is_named_by_the_code(words):
    """A key may be built, as in `dice.${face}`, from a beginning that is spelt out."""
    source = source_of(words)
    spelt = re.findall(r"""(?<=["'`])([\w-]+\.(?:[\w.-]|\$?\{[^{}]*\})+)["'`]""", source)
    patterns = {re.sub(r"\$?\{[^{}]*\}", "[^.]+", key.replace(".", "[.]")) for key in spelt}
    if "Feat.of(" in source:
        patterns.add(r"awards\.\w+\.(title|deed)")
    if "stickers=" in source:
        patterns.add(r"stickers\.\w+\.(title|spoken\.try|spoken\.done)")
    forms = "(_twice|_arcade)?(_zero|_one|_other)?"
    named = re.compile(f"({'|'.join(patterns)}){forms}")
    assert [key for key in words.templates if not named.fullmatch(key)] == []


@each_catalogue
def test_each_plural_has_both_english_forms(words):
    ones, others = (
        {key.removesuffix(form) for key in words.templates if key.endswith(form)}
        for form in ("_one", "_other")
    )
    assert ones == others
