"""A lesson runs beside a room's game."""

import pytest

from narrow_escape.games import KITS
from tests.support.rooms import DINOSAURS, TEMPLE, device, eventually


def party(home, game=DINOSAURS, start=False):
    """A TV that hosts, and two phones."""
    keys = home.create(game, players=2, start=start)
    return keys, home.host(keys), *(home.enter(keys, key) for key in keys.keys)


def lessons(guest):
    return [(course["learners"], course["beat"]) for course in guest.room["lessons"]]


def take_beat(guest, beats):
    (course,) = guest.room["lessons"]
    move = beats[course["beat"]]["move"]
    guest.do("beat", lesson=course["id"], beat=course["beat"], move=move)


def beats_for(guest):
    return guest.do("lesson")["answer"]["beats"]


async def test_a_host_begins_the_lesson_for_every_person_and_no_bot(home):
    _, tv, ana, _ = party(home)
    tv.do("join", bot="easy")
    tv.do("learn")
    assert lessons(ana) == [([0, 1], 0)]


async def test_anyone_else_begins_their_own_or_joins_the_partys(home):
    _, tv, ana, ben = party(home)
    ana.do("learn")
    ben.do("learn")
    assert lessons(tv) == [([0], 0), ([1], 0)]
    assert ana.refused("learn") == "stale"
    tv.do("learn")
    take_beat(ana, beats_for(ana))
    ben.do("leave_lesson")
    assert lessons(tv) == [([0], 1)]
    ben.do("learn")
    assert lessons(tv) == [([0, 1], 1)]


async def test_a_lesson_needs_a_learner_and_a_game_that_has_one(home, monkeypatch):
    keys, tv, *_ = party(home)
    assert home.enter(keys, device=device("watcher")).refused("learn") == "illegal"
    assert home.host(home.create(DINOSAURS, start=False)).refused("learn") == "illegal"
    monkeypatch.setitem(vars(KITS[DINOSAURS]), "lesson", None)
    assert tv.ask("learn")["reason"] == "Dinosaur Escape has no lesson."


async def test_only_a_learner_makes_the_beats_own_move_and_only_once(home):
    _, _, ana, ben = party(home)
    ana.do("learn")
    take_beat(ana, beats_for(ana))
    now = {"lesson": ana.room["lessons"][0]["id"], "beat": 1}
    assert ben.refused("beat", **now, move={"do": "roll"}) == "stale"
    for other in ({"do": "flip", "fern": 0}, None, "roll", [1]):
        assert ana.refused("beat", **now, move=other) == "illegal"
    ana.do("beat", **now, move={"do": "roll"})
    assert ana.refused("beat", **now, move={"do": "roll"}) == "stale"


async def test_a_lesson_outlasts_a_restart(home):
    keys, tv, ana, _ = party(home)
    tv.do("learn")
    take_beat(ana, beats_for(ana))
    home.restart()
    assert lessons(home.host(keys)) == [([0, 1], 1)]


async def test_a_finished_lesson_is_no_game_and_earns_nothing(home):
    _, tv, ana, _ = party(home)
    tv.do("learn")
    beats = beats_for(tv)
    for _ in beats:
        take_beat(ana, beats)
    assert ana.refused("beat", lesson=ana.room["lessons"][0]["id"], beat=len(beats)) == "stale"
    tv.do("leave_lesson")
    assert (tv.state["status"], tv.state["number"], lessons(tv)) == ("lobby", 1, [])
    assert (await tv.ask_and_wait("ceremony"))["answer"] == {"games": [], "awards": []}


async def test_a_lesson_ends_when_its_last_learner_who_is_there_leaves(home):
    _, tv, ana, ben = party(home)
    tv.do("learn")
    ben.leave()
    ana.do("leave_lesson")
    assert lessons(tv) == []


async def test_the_lessons_of_removed_players_do_not_pile_up(home):
    _, tv, ana, ben = party(home)
    ana.do("learn")
    tv.do("remove", player=0)
    ben.do("learn")
    assert lessons(tv) == [([1], 0)]


async def test_a_timed_turn_waits_for_a_lesson_and_then_goes_on_by_itself(home):
    _, tv, ana, ben = party(home, TEMPLE, start=True)
    ana.move(0, "start")
    home.wait(2000)
    ben.do("learn")
    before = tv.view
    home.wait(600_000)
    beats = beats_for(ben)
    for _ in beats:
        take_beat(ben, beats)
    assert (tv.state["status"], tv.view) == ("paused", before)
    assert before["deadline"] - before["now"] == 10_000
    ben.do("leave_lesson")
    assert tv.state["countdown"] == 3000
    await eventually(lambda: tv.state["status"] == "playing")
    assert tv.view == before


async def test_a_pause_that_the_host_made_outlasts_a_lesson(home):
    _, tv, ana, _ = party(home, start=True)
    tv.do("pause")
    ana.do("learn")
    ana.do("leave_lesson")
    assert tv.state["status"] == "paused"
    assert "countdown" not in tv.state


async def test_a_latecomers_lesson_holds_nobody_up(home):
    keys, tv, *_ = party(home, start=True)
    cleo = home.enter(keys, device=device("cleo"))
    cleo.do("join", wait=True)
    cleo.do("learn")
    assert tv.state["status"] == "playing"
    tv.do("pause")
    tv.do("resume")
    assert lessons(tv) == [([2], 0)]


@pytest.mark.parametrize(
    ("start", "request_"),
    [
        (False, {"kind": "start"}),
        (False, {"kind": "configure", "game": TEMPLE}),
        (True, {"kind": "resume"}),
        (True, {"kind": "next"}),
    ],
    ids=lambda value: isinstance(value, dict) and value["kind"],
)
async def test_no_game_goes_on_with_one_of_its_players_in_a_lesson(home, start, request_):
    _, tv, ana, _ = party(home, start=start)
    ana.do("learn")
    tv.do(**request_)
    assert lessons(ana) == []
