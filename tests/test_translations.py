"""Each language has every line of the English, and nothing else."""

import json
from pathlib import Path

import pytest

from narrow_escape.core.languages import FOLDER, languages, translation_file
from narrow_escape.core.words import Catalogue, flatten, shell_words
from narrow_escape.games import BUILT_IN
from tests.support.translations import faults, plural_forms

ROOT = Path(__file__).parent.parent
GAMES = [Catalogue(kit.name, kit.web.parent / "locales") for kit in BUILT_IN.values()]


def lines_in(file):
    return dict(flatten(json.loads(file.read_bytes()))) if file.exists() else {}


@pytest.mark.parametrize("language", languages()[1:])
def test_each_language_is_whole(language):
    forms, report, expected = plural_forms(language), [], set()
    for words in (shell_words, *GAMES):
        for english in sorted(words.folder.rglob("en.json")):
            part = english.parent.relative_to(words.folder)
            file = translation_file(words.name, words.folder, part, language)
            expected.add(file)
            if found := faults(lines_in(english), lines_in(file), forms):
                report += [f"In {file.relative_to(ROOT)}, where a dot is a section:", *found, ""]
    strays = set((FOLDER / language).rglob("*.json")) - expected
    report += [f"{file.relative_to(ROOT)} translates no catalogue" for file in sorted(strays)]
    if report:
        pytest.fail("\n".join(report), pytrace=False)


EGGS = {"a.eggs_one": "An egg", "a.eggs_other": "{{count}} eggs"}
SENTENCE = {"a.go": "Roll the die, and then move any dinosaur."}
OEUFS = {"a.eggs_one": "{{count}} œuf", "a.eggs_other": "{{count}} œufs"}


@pytest.mark.parametrize(
    ("english", "french", "found"),
    [
        (EGGS, OEUFS, []),
        ({"a.too_many": "Too many"}, {"a.too_many": "Trop"}, []),
        (EGGS, OEUFS | {"a.eggs_zero": "Aucun œuf"}, []),
        ({"a.eggs": "Eggs: {{count}}"}, OEUFS, []),
        ({"a.hi": "Hi, {{name}}!"}, {}, ['add "a.hi": "Hi, {{name}}!"']),
        ({}, {"a.hi": "Salut"}, ['remove "a.hi": the English has no such line']),
        (EGGS, {"a.eggs_other": "{{count}} œufs"}, ['add "a.eggs_one": "An egg"']),
        (EGGS | {"a.eggs_zero": "None"}, OEUFS, ['add "a.eggs_zero": "None"']),
        (
            EGGS,
            OEUFS | {"a.eggs_few": "{{count}} œufs"},
            ['remove "a.eggs_few": it is not a form of this line in this language'],
        ),
        (
            EGGS,
            OEUFS | {"a.eggs_other": "Des œufs"},
            ['mend "a.eggs_other": its arguments must be {{count}}'],
        ),
        (
            {"a.hi": "{{names, list}}"},
            {"a.hi": "{{names}}"},
            ['mend "a.hi": its arguments must be {{names, list}}'],
        ),
        (
            {"a.hi": "<strong>Hi</strong>"},
            {"a.hi": "<strong>Salut"},
            ['mend "a.hi": its markup must be <strong> </strong>'],
        ),
        ({"a.hi": "Hi"}, {"a.hi": "Salut {{name}"}, ['mend "a.hi": its markup must be none']),
        (SENTENCE, SENTENCE, ['mend "a.go": it is still English']),
        ({"a.hi": "Hi"}, {"a.hi": " "}, ['mend "a.hi": it is empty']),
    ],
)
def test_the_check_says_what_to_change(english, french, found):
    assert faults(english, french, {"one", "other"}) == found


def test_a_language_is_asked_for_its_own_plural_forms():
    assert faults(EGGS, OEUFS, plural_forms("pl")) == [
        'add "a.eggs_few": "{{count}} eggs"',
        'add "a.eggs_many": "{{count}} eggs"',
    ]
