import json
import pickle
from pathlib import Path

import pytest

from narrow_escape.core.errors import IllegalMove
from narrow_escape.core.kit import Choice
from narrow_escape.core.plain import plain
from narrow_escape.core.words import Catalogue, message_of, with_phrases

SHARED = json.loads((Path(__file__).parents[1] / "js/cases/words.json").read_bytes())


@pytest.fixture
def words(tmp_path):
    (tmp_path / "en.json").write_text(json.dumps(SHARED["catalogue"]))
    return Catalogue("sample", tmp_path)


@pytest.mark.parametrize(("key", "args", "english"), SHARED["cases"])
def test_a_phrase_reads_as_it_does_on_a_page(words, key, args, english):
    assert words(key, **args) == english


def test_a_field_keeps_its_english_and_gains_the_key_beside_it(words):
    eggs = {"key": "sample:eggs", "args": {"count": 2}}
    two = words("eggs", count=2)
    sent = with_phrases({"choice": Choice(words("hello", name=two), {}), "pairs": [(1, two)]})
    assert plain(sent) == {
        "choice": {
            "label": "Hello, 2 eggs!",
            "label_phrase": {"key": "sample:hello", "args": {"name": eggs}},
            "options": {},
            "note": "",
        },
        "pairs": [[1, "2 eggs"]],
        "pairs_phrase": [[None, eggs]],
    }


def test_an_error_keeps_its_phrase_also_from_another_process(words):
    error = pickle.loads(pickle.dumps(IllegalMove(words("eggs", count=1))))
    assert str(error) == "1 egg"
    assert message_of(error).reference.key == "sample:eggs"


def test_an_unknown_key_is_named(words):
    with pytest.raises(KeyError, match="sample:nothing"):
        words("nothing")
