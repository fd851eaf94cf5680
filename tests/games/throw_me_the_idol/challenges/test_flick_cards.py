"""Throw Me the Idol, Pressure Plate and Arrow Alley."""

from itertools import pairwise, product
from random import Random

import pytest
from msgspec.structs import replace

from narrow_escape import IllegalMove
from narrow_escape.games.throw_me_the_idol.challenges.card import Handover, Terms, Trial
from narrow_escape.games.throw_me_the_idol.challenges.cards import (
    arrow_alley,
    pressure_plate,
    throw_me_the_idol,
)
from narrow_escape.games.throw_me_the_idol.challenges.cards.arrow_alley import Alley
from narrow_escape.games.throw_me_the_idol.challenges.cards.pressure_plate import Floor, Strip
from narrow_escape.games.throw_me_the_idol.challenges.cards.throw_me_the_idol import Pit
from narrow_escape.games.throw_me_the_idol.challenges.inputs.flick import Flick, Spot, Zone, rebound

THROW, PLATE, ARROW = throw_me_the_idol.CARD, pressure_plate.CARD, arrow_alley.CARD
PIT = Pit(ledge=Zone(680, 590, 930, 590), draught=0, fang=(540, 220), hands=40)
FLOOR = Floor(plate=(500, 220), radius=70, strips=())
ALLEY = Alley(idol=(500, 150), radius=58, shield=90, period=2000)
LOB = Flick(450, 550, 0)
WIDE_SWING = Spot(780, 500)


def judge(card, params, *inputs):
    return card.judge(Trial(terms=Terms(), params=params, inputs=inputs))


def deals(card):
    for number, gentle, seed in product(range(3), (False, True), range(20)):
        yield card.deal(Terms(number=number, gentle=gentle), Random(seed))


def landing(pit):
    return judge(THROW, pit, LOB).data["frames"][-1][0]


def rest(floor, flick):
    return judge(PLATE, floor, flick).show["frames"][-1]


@pytest.mark.parametrize(("x", "seen"), [(150, 150), (80, 120), (230, 170), (310, 110)])
def test_a_wall_is_a_mirror(x, seen):
    assert rebound(x, 100, 200) == seen


@pytest.mark.parametrize(
    ("card", "params", "inputs", "cause"),
    [
        (THROW, PIT, [Flick(900, 500, 0)], "angle must be from 150 to 800"),
        (THROW, PIT, [LOB, Spot(500, 590)], r"spot must be from \(680, 590\)"),
        (PLATE, FLOOR, [Flick(100, 500, 0)], "angle must be from 300 to 1500"),
        (ARROW, ALLEY, [Spot(500, 160)], r"spot must be from \(200, 340\)"),
        (ARROW, ALLEY, [WIDE_SWING, Flick(0, 500, 0)], "angle must be from 250 to 1550"),
    ],
)
def test_what_no_hand_could_do_is_refused(card, params, inputs, cause):
    with pytest.raises(IllegalMove, match=cause):
        judge(card, params, *inputs)


@pytest.mark.parametrize(
    ("flick", "outcome"),
    [(Flick(450, 250, 0), "short"), (Flick(350, 1000, 0), "long"), (Flick(650, 950, 0), "high")],
)
def test_a_bad_throw_ends_the_try_before_the_catch(flick, outcome):
    verdict = judge(THROW, PIT, flick)
    assert (verdict.success, verdict.show["outcome"]) == (False, outcome)


def test_the_idol_is_caught_only_within_the_hands():
    x = landing(PIT)
    caught = [judge(THROW, PIT, LOB, Spot(x + off, 590)).success for off in (-41, -40, 40, 41)]
    assert caught == [False, True, True, False]


def test_a_draught_carries_the_idol_its_own_way():
    left, still, right = (landing(replace(PIT, draught=draught)) for draught in (-10, 0, 10))
    assert left + 30 < still < right - 30


def test_the_pit_widens_with_each_try():
    brinks = [THROW.deal(Terms(number=number), Random(0)).ledge.left for number in range(3)]
    assert all(before < after for before, after in pairwise(brinks))


def test_every_pit_can_be_crossed():
    for pit in deals(THROW):
        assert isinstance(judge(THROW, pit, throw_me_the_idol.best_throw(pit)), Handover)


@pytest.mark.parametrize(
    ("flick", "remark"),
    [
        (Flick(900, 600, 0), "Click! Right on the plate."),
        (Flick(900, 450, 0), "Too soft!"),
        (Flick(900, 750, 0), "Too hard!"),
        (Flick(750, 600, 0), "Just wide!"),
    ],
)
def test_the_bag_must_stop_on_the_plate_and_not_just_cross_it(flick, remark):
    verdict = judge(PLATE, FLOOR, flick)
    assert (verdict.remark, verdict.success) == (remark, remark.startswith("Click"))


def test_ice_carries_the_bag_further_and_moss_holds_it_back():
    floors = [replace(FLOOR, strips=(Strip(kind, 500, 600),)) for kind in ("ice", "moss")]
    on_ice, on_moss, on_stone = (rest(floor, Flick(900, 500, 0))[1] for floor in [*floors, FLOOR])
    assert (on_stone - on_ice, on_stone - on_moss) == pytest.approx((75, -100), abs=2)


def test_a_bag_that_reaches_the_back_falls_into_the_gutter():
    verdict = judge(PLATE, FLOOR, Flick(900, 1000, 0))
    assert (verdict.success, verdict.show["fell"]) == (False, True)


def test_every_plate_can_be_reached():
    for floor in deals(PLATE):
        assert judge(PLATE, floor, pressure_plate.best_slide(floor)).success


def test_the_same_shot_hits_or_is_blocked_by_its_timing():
    shots = [judge(ARROW, ALLEY, WIDE_SWING, Flick(900, 1000, at)) for at in (250, 750)]
    assert [shot.show["outcome"] for shot in shots] == ["blocked", "hit"]


def test_an_arrow_can_reach_the_idol_off_a_wall():
    verdict = judge(ARROW, ALLEY, Spot(500, 500), Flick(419, 1000, 0))
    assert verdict.success
    assert max(x for x, _ in verdict.show["frames"]) == pytest.approx(arrow_alley.RIGHT, abs=15)


def test_an_arrow_that_passes_the_shield_must_still_hit_the_idol():
    assert judge(ARROW, ALLEY, WIDE_SWING, Flick(1000, 1000, 0)).show["outcome"] == "wide"


def test_no_place_for_the_shield_shuts_every_way_to_the_idol():
    spots = [Spot(x, y) for x, y in product((200, 500, 800), (340, 600))]
    for seed, spot in product(range(10), spots):
        alley = ARROW.deal(Terms(number=2), Random(seed))
        shot = arrow_alley.best_shot(alley, arrow_alley.swing_from(alley, spot))
        assert judge(ARROW, alley, spot, shot).success


@pytest.mark.parametrize(("card", "size"), [(THROW, "hands"), (PLATE, "radius")])
def test_the_race_winners_have_a_larger_target(card, size):
    plain, edged = (card.deal(Terms(edge=edge), Random(0)) for edge in (False, True))
    assert getattr(edged, size) > getattr(plain, size)
