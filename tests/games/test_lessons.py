"""Each lesson is a game that the real rules allow, and in which happens what its words say."""

import re
from itertools import pairwise

import pytest
from msgspec.structs import replace

import narrow_escape
from narrow_escape.core.chance import Chance
from narrow_escape.core.errors import IllegalMove, RecordError
from narrow_escape.core.lesson import Act, Beat, rehearse, stacked
from narrow_escape.games import KITS
from narrow_escape.games.dinosaur_escape.moves import Flip, Roll
from narrow_escape.games.installed import Unfit, check_kit
from narrow_escape.games.throw_me_the_idol.race.geometry import Placement, doorways, facing

DINOSAURS, TEMPLE, IDOL = "dinosaur-escape", "temple-run", "throw-me-the-idol"
TAUGHT = [DINOSAURS, TEMPLE, IDOL]


def played(game):
    """Each beat's name, the view in which it is spoken, and the kinds of its events."""
    script = rehearse(KITS[game].rules, KITS[game].lesson)
    view, beats = script.opening.view, []
    for beat in script.beats:
        beats.append((beat.cue, view, [e["kind"] for frame in beat.frames for e in frame.events]))
        view = beat.frames[-1].view if beat.frames else view
    return beats, view


def views_of(game):
    return {cue: view for cue, view, _ in played(game)[0]}


def events_of(game):
    return {cue: events for cue, _, events in played(game)[0]}


@pytest.mark.parametrize("game", TAUGHT)
def test_a_lesson_states_the_goal_before_any_move(game):
    first = KITS[game].lesson.beats[0]
    assert (first.cue, first.move) == ("goal", None)


@pytest.mark.parametrize("game", TAUGHT)
def test_a_lesson_is_played_with_the_usual_dice_and_cards(game):
    usual = narrow_escape.new_game(game, players=2).record()["components"]
    box = rehearse(KITS[game].rules, KITS[game].lesson).setup["components"]
    assert [box.get(part) for part in ("die", "cards")] == [usual.get("die"), usual.get("cards")]
    assert sorted(box.get("tokens", [])) == sorted(usual.get("tokens", []))


@pytest.mark.parametrize("game", TAUGHT)
def test_the_page_has_a_cue_for_each_beat(game):
    source = (KITS[game].web / "lesson.js").read_text("utf-8")
    assert {beat.cue for beat in KITS[game].lesson.beats} <= set(re.findall(r"\w+", source))


def test_the_dinosaurs_lesson_grows_the_volcano_once_and_saves_all_three():
    events, views, (_, end) = events_of(DINOSAURS), views_of(DINOSAURS), played(DINOSAURS)
    assert events["look"] == events["recall"] == ["flipped", "escaped"]
    assert views["hop"]["die"] == 3
    assert views["volcano"]["volcano"] == end["volcano"] == 1
    assert views["remember"]["revealed"] == {"fern": 6, "token": "brachiosaurus"}
    assert list(views["roll_last"]["movers"].values()).count(None) == 2
    assert end["winners"] == [0]


def test_temple_runs_lesson_has_rerolls_the_monkey_and_fire_before_any_clock():
    beats, end = played(TEMPLE)
    cues, views = [cue for cue, _, _ in beats], views_of(TEMPLE)
    ideas = ["reroll", "locked", "obstacle", "drums"]
    assert sorted(ideas, key=cues.index) == ideas
    assert all(view["time_limit"] is None for _, view, _ in beats[: cues.index("drums")])
    assert (sum(views["count"]["dice"]), sum(views["run"]["dice"])) == (3, 5)
    assert views["locked"]["dice"].count("monkey") == 1
    assert views["beat_fuse"]["deadline"] is not None
    assert "too_slow" in events_of(TEMPLE)["too_slow"]
    assert end["winners"] == [0]


def test_temple_runs_learner_would_stop_on_fire_and_then_runs_past_it():
    def landing(view):
        return view["runners"][0] + sum(view["dice"]) - view["path"]["first"]

    before, after = views_of(TEMPLE)["obstacle"], views_of(TEMPLE)["run_past"]
    assert before["path"]["spaces"][landing(before)] == "X"
    assert after["path"]["spaces"][landing(after)] == "."
    assert landing(after) > landing(before)


def test_the_races_cards_meet_by_the_symbols_that_its_lesson_names():
    _, end = played(IDOL)
    path = [Placement(**spot) for spot in end["teams"][0]["path"]]
    joints = []
    for before, card in pairwise(path):
        wanted = facing(before, end["cards"][before.card]).items()
        joints += [symbol for _, symbol in wanted & doorways(card, end["cards"][card.card]).items()]
    assert joints == ["sun", "snake", "gem", "spiral"]
    assert [card.turn for card in path[1:]] == [0, 1, 0, 1]
    assert end["race_winners"] == 0


@pytest.mark.parametrize(
    ("beat", "error"),
    [
        (Beat("too early", Flip(0)), IllegalMove),
        (Beat("no such face", Roll(), luck=(6,)), RecordError),
        (Beat("luck left over", Roll(), luck=(0, 0)), RecordError),
        (Beat("no clock", then=(Act(),)), IllegalMove),
    ],
    ids=lambda beat: getattr(beat, "cue", ""),
)
def test_a_lesson_that_breaks_the_rules_is_not_offered(beat, error):
    kit = KITS[DINOSAURS]
    lesson = replace(kit.lesson, turns=((beat,),))
    with pytest.raises(error):
        rehearse(kit.rules, lesson)
    with pytest.raises(Unfit, match="do not play its lesson"):
        check_kit(type(kit)(**vars(kit) | {"lesson": lesson}))


def test_a_stacked_shuffle_begins_with_what_is_wanted():
    chance = Chance(0)
    chance.follow(stacked("abcbd", "dbb"))
    assert chance.shuffled("abcbd") == list("dbbac")
