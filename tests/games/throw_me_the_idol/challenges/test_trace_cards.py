"""The cards that are played by tracing a line."""

from itertools import pairwise
from math import dist
from random import Random

import pytest
from msgspec.structs import replace

from narrow_escape import IllegalMove
from narrow_escape.games.throw_me_the_idol.challenges.card import Handover, Terms, find_card
from narrow_escape.games.throw_me_the_idol.challenges.cards import (
    blind_passage,
    idol_balance,
    spider_brush,
)
from narrow_escape.games.throw_me_the_idol.challenges.inputs.choice import Spot, Spots
from narrow_escape.games.throw_me_the_idol.challenges.inputs.trace import TICK, Trace, toward
from narrow_escape.games.throw_me_the_idol.challenges.tries import deal

BOULDER, BALANCE = find_card("boulder-run"), find_card("idol-balance")
PASSAGE, SPIDERS = find_card("blind-passage"), find_card("spider-brush")


def judged(card, trial, made):
    return card.judge(replace(trial, inputs=(*trial.inputs, made)))


def walk(places, speed):
    points = [tuple(places[0])]
    for place in places[1:]:
        while points[-1] != tuple(place):
            points.append(toward(points[-1], place, speed))
    return Trace(tuple(points))


@pytest.mark.parametrize(
    ("points", "reason"),
    [
        (((5, 5),), "must start at"),
        (((0, 0), (0, 13)), "too fast at point 1"),
        (((0, 0),) * 4, "too long"),
    ],
)
def test_a_trace_that_no_hand_could_make_is_refused(points, reason):
    with pytest.raises(IllegalMove, match=reason):
        Trace(points).check(start=(0, 0), speed=10, limit=2 * TICK)


def test_a_clean_run_takes_the_time_of_its_trace():
    trial = deal(BOULDER, Terms(), 1)
    run = Trace(trial.params.line[:1] * 9 + walk(trial.params.line, 30).points)
    verdict = judged(BOULDER, trial, run)
    assert (verdict.success, verdict.show["bumps"]) == (True, 0)
    assert run.lasts - 3 * TICK <= verdict.show["time"] <= run.lasts


def test_a_bump_costs_its_penalty_once():
    trial = deal(BOULDER, Terms(), 1)
    line, room = trial.params.line, trial.params.room
    back = -1 if line[0][0] < 500 else 1

    def run(into):
        wall = line[0][0] + back * into, line[0][1]
        half = line[0][0] + back * 20, line[0][1]
        points = (line[0], half, wall, wall, half, *walk(line, 30).points)
        return judged(BOULDER, trial, Trace(points))

    assert run(room).mark - run(room + 2).mark == trial.params.penalty


def test_there_is_no_short_cut_through_the_rock():
    trial = deal(BOULDER, Terms(), 1)
    line = trial.params.line
    with pytest.raises(IllegalMove, match="solid rock"):
        judged(BOULDER, trial, walk([line[0], line[-1]], 40))


def test_any_escape_beats_a_capture_and_a_late_capture_an_early_one():
    trial = deal(BOULDER, Terms(), 2)
    line = trial.params.line
    slow = judged(BOULDER, trial, walk(line, 15))
    late, early = (judged(BOULDER, trial, walk(line[:end], 15)) for end in (60, 20))
    assert [verdict.success for verdict in (slow, late, early)] == [True, False, False]
    assert slow.mark > late.mark > early.mark


def test_the_boulder_catches_a_runner_who_dawdles():
    trial = deal(BOULDER, Terms(), 2)
    line = trial.params.line
    assert not judged(BOULDER, trial, Trace(line[:1] * 70 + walk(line, 40).points)).success


@pytest.mark.parametrize(("bout", "lead"), [(0, 1000), (1, 0), (2, 0)])
def test_the_race_winners_have_a_seconds_start_in_the_first_bout(bout, lead):
    ours, theirs = (deal(BOULDER, Terms(number=bout, edge=edge), 3) for edge in (True, False))
    run = walk(ours.params.line, 30)
    assert judged(BOULDER, ours, run).mark - judged(BOULDER, theirs, run).mark == lead


@pytest.mark.parametrize("seed", range(8))
def test_a_still_finger_soon_drops_the_idol_and_a_quick_one_holds_it(seed):
    trial = deal(BALANCE, Terms(), seed)
    still = judged(BALANCE, trial, Trace((idol_balance.START,) * 401))
    quick = judged(BALANCE, trial, BALANCE.bot(trial, "expert", Random(seed)))
    assert still.mark < 5000 < quick.mark


def test_a_hold_ends_where_its_trace_does():
    assert judged(BALANCE, deal(BALANCE, Terms(), 0), Trace((idol_balance.START,) * 5)).mark == 200


def test_a_wider_base_holds_longer_in_the_same_draught():
    ours, theirs = (deal(BALANCE, Terms(edge=edge), 4) for edge in (True, False))
    still = Trace((idol_balance.START,) * 401)
    assert ours.params.gusts == theirs.params.gusts
    assert judged(BALANCE, ours, still).mark > judged(BALANCE, theirs, still).mark


def guided(seed, **terms):
    return replace(deal(PASSAGE, Terms(**terms), seed), inputs=(Spots(()),))


@pytest.mark.parametrize("seed", range(30))
def test_every_passage_has_a_way_through_in_time_and_it_is_not_straight_on(seed):
    trial = guided(seed, number=seed % 3)
    start, idol, bends = trial.params.start, trial.params.idol, trial.secret["bends"]
    assert judged(PASSAGE, trial, walk([start, *bends, idol], blind_passage.SPEED)).success
    fallen = judged(PASSAGE, trial, walk([start, idol], blind_passage.SPEED))
    assert fallen.show["pit"] is not None


def test_a_walker_who_stops_short_is_lost():
    trial = guided(1)
    short = walk([trial.params.start, trial.secret["bends"][0]], blind_passage.SPEED)
    assert judged(PASSAGE, trial, short).remark == "Lost in the dark!"


def test_the_race_winners_walker_has_five_seconds_more():
    assert guided(1, edge=True).params.limit - guided(1).params.limit == 5000


def test_the_guide_has_three_fireflies():
    trial, spots = deal(PASSAGE, Terms(), 1), tuple(Spot(5, 5, 200 * n) for n in range(4))
    assert judged(PASSAGE, trial, Spots(spots[:3])) == Handover()
    with pytest.raises(IllegalMove, match="the most is 3"):
        judged(PASSAGE, trial, Spots(spots))


def lurking(*lairs):
    """A try with spiders that never leave these places."""
    trial = deal(SPIDERS, Terms(), 0)
    routes = tuple((lair,) * 4 for lair in lairs)
    return replace(trial, params=replace(trial.params, routes=routes, need=len(lairs) - 1))


def test_a_spider_is_found_only_when_the_beam_rests_on_it():
    start = spider_brush.TORCH_START
    trial = lurking(start, (200, 400))
    assert judged(SPIDERS, trial, Trace((start,) * 6)) == Handover({"found": [0]})
    assert judged(SPIDERS, trial, Trace((start,) * 5)).remark == "2 spiders stayed hidden!"


@pytest.mark.parametrize(
    ("flicks", "off"),
    [
        ([(300, 500, 0), (700, 565, 100)], [0, 1]),
        ([(300, 500, 0), (700, 566, 100)], [0]),
        ([(300, 500, 0), (300, 500, 100)], [0]),
        ([(300, 500, 0), (500, 800, 100)], [0]),
        ([(300, 500, 0), (700, 500, 1860)], [0]),
    ],
    ids=["within reach", "wide", "the same twice", "never found", "already gone"],
)
def test_a_flick_takes_one_found_spider_that_is_in_reach(flicks, off):
    trial = lurking((300, 500), (700, 500), (500, 800))
    trial = replace(trial, inputs=(None,), handed={"found": [0, 1]})
    verdict = judged(SPIDERS, trial, Spots(tuple(Spot(*flick) for flick in flicks)))
    assert (verdict.show["off"], verdict.success) == (off, len(off) == 2)


def test_the_race_winners_have_one_spider_fewer():
    counts = [len(deal(SPIDERS, Terms(edge=edge), 0).params.routes) for edge in (True, False)]
    assert counts == [3, 4]


def test_spiders_lurk_apart_and_all_end_at_the_collar():
    for seed in range(20):
        routes = deal(SPIDERS, Terms(number=2), seed).params.routes
        assert {route[-1] for route in routes} == {spider_brush.COLLAR}
        assert all(dist(one[0], other[0]) >= 75 for one, other in pairwise(routes))
