"""The narrator's clips agree with the catalogues. None of this needs a model."""

import pytest

from narration import script as scripts
from narration.script import Script, ScriptError
from narration.sources import Narrator, narrated_languages
from narrow_escape.service.assets import Assets


@pytest.mark.parametrize("language", narrated_languages())
def test_each_spoken_line_has_a_clip_made_from_its_present_text(language):
    script, advice = Script(language), f"Run scripts/narrate {language}"
    recorded = {file.stem for file in script.folder.glob("*.mp3")}
    assert [text for clip, text in script.clips.items() if clip not in recorded] == [], advice
    assert recorded == set(script.clips), advice
    assert (script.folder / "index.json").read_text("utf-8") == script.index_text(), advice


def test_each_folder_of_clips_has_its_narrator():
    assert Assets([]).voices == narrated_languages()


@pytest.fixture
def script_of(monkeypatch):
    def make(lines, language="en", **narrator):
        monkeypatch.setattr(scripts, "read_lines", lambda _: lines)
        monkeypatch.setattr(scripts, "read_narrator", lambda _: Narrator("a", "b", **narrator))
        return Script(language)

    return make


def worded(script, key):
    """Its first take, with words for ids."""

    def words(piece):
        if isinstance(piece, dict) and "clips" in piece:
            return {value: script.clips[clip] for value, clip in piece["clips"].items()}
        return script.clips[piece] if isinstance(piece, str) else piece

    return [words(piece) for piece in script.index[key][0]]


def test_a_line_is_cut_only_around_its_arguments(script_of):
    script = script_of({"a:spoken.go": "Look! A monkey. {{name}}, run!", "a:written": "No."})
    assert list(script.index) == ["a:spoken.go"]
    assert worded(script, "a:spoken.go") == ["Look! A monkey.", 280, {"say": "name"}, 130, "run!"]


def test_a_number_is_recorded_in_the_plural_form_that_takes_it(script_of):
    key = "shell:album.spoken.best"
    lines = {f"{key}_one": "{{count}} étoile !", f"{key}_other": "{{count}} étoiles !"}
    script = script_of(lines, "fr")
    assert worded(script, f"{key}_one") == [{"1": "1 étoile !"}]
    assert worded(script, f"{key}_other") == [{"2": "2 étoiles !", "3": "3 étoiles !"}]


def test_new_words_or_a_new_spelling_make_a_new_clip(script_of):
    scripts = [
        script_of({"a:spoken.x": "Use it."}),
        script_of({"a:spoken.x": "Use it!"}),
        script_of({"a:spoken.x": "Use it."}, respell={"Use": "Yooz"}),
    ]
    assert len({clip for script in scripts for clip in script.clips}) == 3


def test_a_line_that_cannot_be_recorded_and_a_rewording_of_none_are_named(script_of):
    with pytest.raises(ScriptError, match=r"a:spoken.x in en has \{\{score\}\}"):
        script_of({"a:spoken.x": "You have {{score}}."})
    with pytest.raises(ScriptError, match=r"a:spoken\.gone"):
        script_of({"a:spoken.x": "Go."}, instead={"a:spoken.gone": ["Stay."]})
