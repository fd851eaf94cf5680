"""The Swap, Whip Swing and Quick Draw."""

from itertools import pairwise, product
from random import Random

import pytest
from msgspec.structs import replace

from narrow_escape import IllegalMove
from narrow_escape.games.throw_me_the_idol.challenges.card import Terms, Trial
from narrow_escape.games.throw_me_the_idol.challenges.cards import quick_draw, the_swap, whip_swing
from narrow_escape.games.throw_me_the_idol.challenges.cards.quick_draw import Flash, Shrine
from narrow_escape.games.throw_me_the_idol.challenges.cards.the_swap import Scale
from narrow_escape.games.throw_me_the_idol.challenges.cards.whip_swing import Chasm
from narrow_escape.games.throw_me_the_idol.challenges.inputs.timing import Hold, Tap

SWAP, SWING, DRAW = the_swap.CARD, whip_swing.CARD, quick_draw.CARD
SCALE = Scale(weight=500, margin=25, flow=250, opens=3000)
CHASM = Chasm(period=2800, middle=730, halves=(60, 50, 40))
SHRINE = Shrine((Flash(1000, "snake"), Flash(2000, "crown"), Flash(3000, "idol")), closes=5000)


def judge(card, params, made, **terms):
    return card.judge(Trial(terms=Terms(**terms), params=params, inputs=(made,)))


def mark(at, **terms):
    return judge(DRAW, SHRINE, Tap(at), **terms).mark


@pytest.mark.parametrize(
    ("card", "params", "made", "cause"),
    [
        (SWAP, SCALE, Hold(2999, 2000), "not on the scale until 3000"),
        (SWAP, SCALE, Hold(3000, 4001), "pour must be from 0 to 4000"),
        (SWING, CHASM, Tap(899), "letting go must be from 900 to 9300"),
        (SWING, CHASM, Tap(9301), "letting go must be from 900 to 9300"),
        (DRAW, SHRINE, Tap(5001), "tap must be from 0 to 5000"),
    ],
)
def test_what_no_hand_could_do_is_refused(card, params, made, cause):
    with pytest.raises(IllegalMove, match=cause):
        judge(card, params, made)


@pytest.mark.parametrize(
    ("held", "remark"),
    [
        (1896, "Too light!"),
        (1900, "A perfect swap!"),
        (2100, "A perfect swap!"),
        (2104, "Too heavy!"),
    ],
)
def test_the_sand_must_weigh_what_the_idol_did_within_the_margin(held, remark):
    verdict = judge(SWAP, SCALE, Hold(3500, held))
    assert (verdict.remark, verdict.success) == (remark, "perfect" in remark)


def test_the_sand_runs_faster_with_each_try():
    flows = [SWAP.deal(Terms(number=number), Random(0)).flow for number in range(3)]
    assert all(before < after for before, after in pairwise(flows))


def test_the_race_winners_have_a_wider_margin_and_a_wider_ledge():
    assert SWAP.deal(Terms(edge=True), Random(0)).margin > SWAP.deal(Terms(), Random(0)).margin
    assert SWING.deal(Terms(edge=True), Random(0)).halves > SWING.deal(Terms(), Random(0)).halves


@pytest.mark.parametrize(
    ("late", "remark"), [(-200, "Too short!"), (0, "What a landing!"), (130, "Too far!")]
)
def test_the_landing_depends_on_the_instant_of_letting_go(late, remark):
    verdict = judge(SWING, CHASM, Tap(whip_swing.best_release(CHASM) + late))
    assert (verdict.remark, verdict.success) == (remark, late == 0)


def test_the_ledge_crumbles_with_every_swing():
    at = whip_swing.best_release(CHASM)
    askew = replace(CHASM, middle=whip_swing.fall(CHASM, at)[-1][0] + 45)
    landed = [judge(SWING, askew, Tap(at + swing * CHASM.period)).success for swing in range(3)]
    assert landed == [True, True, False]


def test_the_whip_comes_loose_after_the_last_swing():
    verdict = judge(SWING, CHASM, Tap(CHASM.slips))
    assert (verdict.success, verdict.remark) == (False, "The whip came loose!")


def test_every_ledge_can_be_reached():
    for number, gentle, seed in product(range(3), (False, True), range(10)):
        chasm = SWING.deal(Terms(number=number, gentle=gentle), Random(seed))
        assert judge(SWING, chasm, Tap(whip_swing.best_release(chasm))).success


def test_quick_beats_slow_beats_no_tap_beats_a_late_false_start_beats_an_early_one():
    marks = [mark(at) for at in (3300, 4999, 5000, 2400, 1400)]
    assert all(better > worse for better, worse in pairwise(marks))


def test_a_tap_too_quick_to_be_a_reaction_was_meant_for_the_thing_before():
    remarks = [judge(DRAW, SHRINE, Tap(at)).remark for at in (1050, 3099, 3100)]
    assert remarks == ["Too soon!", "That was a crown!", "0.10 seconds!"]


def test_the_race_winners_take_a_near_tie_but_not_a_clear_loss():
    assert mark(3410, edge=True) > mark(3400) > mark(3450, edge=True)


def test_both_sides_see_the_same_things_and_the_idol_comes_once_and_last():
    for seed in range(30):
        shrine = DRAW.deal(Terms(edge=True), Random(seed))
        assert shrine == DRAW.deal(Terms(gentle=True), Random(seed))
        things = [flash.thing for flash in shrine.flashes]
        assert things.index("idol") == len(things) - 1
        assert all(before != after for before, after in pairwise(things))
