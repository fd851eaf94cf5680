import json
from types import SimpleNamespace

import pytest

from narrow_escape.core import languages
from narrow_escape.service.assets import Assets


def test_a_games_files_and_catalogues_are_served_wherever_its_package_lies(tmp_path):
    for name in ("front/art/die.svg", "locales/en.json", "front/notes.py", "secrets.json"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(name)
    kit = SimpleNamespace(name="big-pig", web=tmp_path / "front")
    assets = Assets([kit])
    assert assets.folder(kit) == f"static/{assets.build}/games/big_pig/web/"
    assert assets.read("games/big_pig/web/art/die.svg") == b"front/art/die.svg"
    assert "games/big_pig/locales/en.json" in assets
    assert "games/big_pig/web/notes.py" not in assets
    assert "games/big_pig/secrets.json" not in assets
    (tmp_path / "locales/en.json").write_text("{}")
    assert Assets([kit]).build != assets.build


@pytest.fixture
def pig(tmp_path, monkeypatch):
    """Writes files, and then gives a game's catalogue in a new language, as a page gets it."""
    monkeypatch.setattr(languages, "FOLDER", tmp_path / "languages")
    english = '{"a": {"roll": "Roll", "keep": "Keep"}}'

    def served(files, part=""):
        always = {"languages/de/shell.json": "{}", f"pig/locales/{part}en.json": english}
        for name, text in (always | files).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text, "utf-8")
        assets = Assets([SimpleNamespace(name="pig", web=tmp_path / "pig/web")])
        assert assets.languages == ["en", "de"]
        return json.loads(assets.read(f"games/pig/locales/{part}de.json")), assets.build

    return served


ALL_ENGLISH = {"@en": {"a.roll": "Roll", "a.keep": "Keep"}}
GERMAN = '{"a": {"roll": "Würfeln"}}'


@pytest.mark.parametrize(
    ("file", "part"),
    [
        ("languages/de/pig.json", ""),
        ("languages/de/workshop/pig.json", "workshop/"),
        ("pig/locales/de.json", ""),
    ],
)
@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["plain", "with a BOM"])
def test_a_translation_comes_with_the_english_that_it_lacks(pig, file, part, mark):
    without, old_build = pig({}, part)
    translated, build = pig({file: mark + GERMAN}, part)
    assert without == ALL_ENGLISH
    assert translated == {"a": {"roll": "Würfeln"}, "@en": {"a.keep": "Keep"}}
    assert build != old_build


@pytest.mark.parametrize(
    ("text", "cause"), [('{"a": ', "line 1 column 7"), ('{"a": {"roll": 1}}', "a.roll is neither")]
)
def test_a_broken_translation_is_named_and_english_is_shown(pig, caplog, text, cause):
    assert pig({"pig/locales/de.json": text})[0] == ALL_ENGLISH
    assert "de.json is left out" in caplog.text
    assert cause in caplog.text
