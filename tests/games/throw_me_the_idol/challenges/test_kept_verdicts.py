"""Records keep a verdict by its key, and those that kept its English still serve."""

import json
from pathlib import Path

import pytest

from narrow_escape import replay
from narrow_escape.core.errors import RecordError
from narrow_escape.core.game import Game
from narrow_escape.core.match import Match
from narrow_escape.core.plain import plain, typed
from narrow_escape.core.record import read_record
from narrow_escape.games.throw_me_the_idol.challenges.kept import KeptVerdict
from narrow_escape.games.throw_me_the_idol.rules import ThrowMeTheIdol
from tests.support.contest import arcade, kept_verdicts, play_try, released_record, told

SAMPLES = Path(__file__).parents[2] / "samples"
OLD, NEW = "format-1-throw-me-the-idol", "format-1-throw-me-the-idol-revision-2"
HELD = "throw-me-the-idol:cards.idol-balance.spoken.verdicts.held"


def match_of(record):
    return Match.replay(ThrowMeTheIdol(), read_record(record))


def verdicts_told(match):
    outcomes = [each for event in told(match, "judged") for each in event["outcomes"]]
    return [each["verdict"] for each in outcomes if not each["forfeited"]]


def test_a_record_keeps_the_key_and_the_event_tells_the_english_too():
    match = arcade("idol-balance")
    verdict = play_try(match)["outcomes"][0]["verdict"]
    seconds = verdict["show"]["held"] / 1000
    record = Game(match).record()
    assert verdict["remark"] == f"Held for {seconds:.2f} seconds"
    assert verdict["remark_phrase"] == {"key": HELD, "args": {"seconds": seconds}}
    assert kept_verdicts(record)[0]["remark_phrase"] == verdict["remark_phrase"]
    assert "Held" not in json.dumps(record)
    assert plain(match_of(record).events) == plain(match.events)


@pytest.mark.parametrize("name", [OLD, NEW])
def test_a_released_record_is_recorded_again_as_it_was(name):
    assert replay(released_record(name)).record() == released_record(name)


def test_an_old_record_tells_the_english_that_it_kept_with_a_phrase_for_other_languages():
    record = released_record(OLD)
    heard = verdicts_told(match_of(record))
    assert sorted(each["remark"] for each in heard) == sorted(
        each["remark"] for each in kept_verdicts(record)
    )
    assert all(each["remark_phrase"] for each in heard)


def test_old_english_is_recognised_as_the_phrase_that_gave_it_and_other_english_stays():
    lines = (SAMPLES / "throw-me-the-idol-revision-2-verdicts.jsonl").read_text("utf-8")
    for phrase in map(json.loads, lines.splitlines()):
        english = typed({"success": True, "remark_phrase": phrase}, KeptVerdict).verdict().remark
        old = KeptVerdict(success=True, remark=english).verdict(phrase["key"].split(".")[1])
        assert (old.remark, old.remark_phrase.key) == (english, phrase["key"])
    other = KeptVerdict(success=True, remark="Held for 2 days").verdict("idol-balance")
    assert (other.remark, other.remark_phrase) == ("Held for 2 days", None)


def test_an_old_record_is_played_on_with_verdicts_that_its_own_release_can_read():
    record = released_record(OLD)
    first = next(n for n, step in enumerate(record["steps"]) if kept_verdicts({"steps": [step]}))
    match = Match.opening(ThrowMeTheIdol(), read_record(record))
    for step in read_record(record).steps[: first + 1]:
        match.redo(step)
    play_try(match)
    play_try(match)
    longer = Game(match).record()
    assert "remark" in kept_verdicts(longer)[0]
    assert kept_verdicts(longer)[-1].keys() == kept_verdicts(longer)[0].keys()
    assert replay(longer).record() == longer


def test_every_key_that_a_released_record_may_hold_still_renders():
    lines = (SAMPLES / "throw-me-the-idol-revision-2-verdicts.jsonl").read_text("utf-8")
    promised = [json.loads(line) for line in lines.splitlines()]
    sampled = [each["remark_phrase"] for each in kept_verdicts(released_record(NEW))]
    assert set() < {each["key"] for each in sampled} <= {each["key"] for each in promised}
    for phrase in promised + sampled:
        verdict = typed({"success": True, "remark_phrase": phrase}, KeptVerdict).verdict()
        assert verdict.remark
        assert plain(verdict.remark_phrase) == phrase


def test_a_release_that_knows_only_english_verdicts_asks_for_a_newer_one(monkeypatch):
    record = Game(arcade("the-swap")).record()
    monkeypatch.setattr(ThrowMeTheIdol, "revision", 1)
    with pytest.raises(RecordError, match="needs a newer release"):
        replay(record)


@pytest.mark.parametrize(
    "phrase",
    [
        None,
        "Held!",
        {},
        {"key": HELD},
        {"key": f"{HELD}x", "args": {"seconds": 1}},
        {"key": "shell:files.at"},
        {"key": "throw-me-the-idol:cards.the-swap.spoken.title"},
        *(
            {"key": HELD, "args": {"seconds": bad}}
            for bad in ("1", None, [1], {"key": HELD}, 1e300)
        ),
    ],
    ids=str,
)
def test_a_record_with_an_unknown_key_or_bad_arguments_says_so(phrase):
    match = arcade("idol-balance")
    play_try(match)
    record = Game(match).record()
    del record["checksum"]
    verdict = kept_verdicts(record)[0]
    del verdict["remark_phrase"]
    verdict.update({} if phrase is None else {"remark_phrase": phrase})
    with pytest.raises(RecordError, match=r"verdict"):
        replay(record)
