"""The cards that are played by picking."""

import pytest
from msgspec.structs import replace

from narrow_escape import IllegalMove
from narrow_escape.games.throw_me_the_idol.challenges.card import Terms, find_card
from narrow_escape.games.throw_me_the_idol.challenges.inputs.choice import Picks, Spot, Spots
from narrow_escape.games.throw_me_the_idol.challenges.tries import deal

STEPS, BLUFF = find_card("dark-steps"), find_card("tarantula-bluff")


def picked(card, trial, *picks):
    return card.judge(replace(trial, inputs=(*trial.inputs, Picks(picks))))


@pytest.mark.parametrize(
    ("times", "reason"),
    [((0, 99), "apart"), ((500, 200), "in order"), ((0, 901), "too late"), ((0, 1, 2), "too many")],
)
def test_touches_that_no_hand_could_make_are_refused(times, reason):
    with pytest.raises(IllegalMove, match=reason):
        Spots(tuple(Spot(1, 1, at) for at in times)).check(most=2, limit=900)


@pytest.mark.parametrize(("edge", "rows"), [(False, [4, 5, 6]), (True, [3, 4, 5])])
def test_the_crossing_grows_and_is_a_step_shorter_for_the_race_winners(edge, rows):
    crossings = [deal(STEPS, Terms(number=number, edge=edge), 1).params for number in range(3)]
    assert [len(crossing.safe) for crossing in crossings] == rows
    assert [sorted(crossing.order) for crossing in crossings] == [list(range(n)) for n in rows]


def test_only_the_whole_safe_way_gets_across():
    trial = deal(STEPS, Terms(), 1)
    safe = trial.params.safe
    assert picked(STEPS, trial, *safe).success
    assert picked(STEPS, trial, *safe[:-1]).remark == "Lost in the dark!"
    for row in range(len(safe)):
        verdict = picked(STEPS, trial, *safe[:row], (safe[row] + 1) % 5, *safe[row + 1 :])
        assert (verdict.success, verdict.show) == (False, {"crossed": row})


@pytest.mark.parametrize(("picks", "reason"), [((5,), "from 0 to 4"), ((0,) * 5, "the most is 4")])
def test_a_stone_that_is_not_there_cannot_be_picked(picks, reason):
    with pytest.raises(IllegalMove, match=reason):
        picked(STEPS, deal(STEPS, Terms(), 1), *picks)


def test_the_idol_goes_where_its_urn_is_swapped():
    trial, plan = deal(BLUFF, Terms(edge=True), 1), (0, 0, 1, 2, 3, 3, 1, 0, 1, 2, 3)
    trial = replace(trial, inputs=(Picks(plan),), handed=picked(BLUFF, trial, *plan).data)
    assert [picked(BLUFF, trial, urn).success for urn in range(4)] == [False, False, True, False]
    with pytest.raises(IllegalMove, match="pick one urn"):
        picked(BLUFF, trial)


def test_a_short_shuffle_is_made_up_to_full_length():
    trial = deal(BLUFF, Terms(edge=True), 1)
    swaps = picked(BLUFF, trial, 2, 0, 3).data["swaps"]
    assert swaps == [[0, 3], *map(list, trial.params.spare[1:])]


@pytest.mark.parametrize(
    ("plan", "reason"),
    [
        ((), "hiding place"),
        ((0, 1), "two urns for each swap"),
        ((0, 1, 1), "with itself"),
        ((4,), "from 0 to 3"),
        ((0, *(0, 1) * 6), "too many"),
    ],
)
def test_an_impossible_shuffle_is_refused(plan, reason):
    with pytest.raises(IllegalMove, match=reason):
        picked(BLUFF, deal(BLUFF, Terms(edge=True), 1), *plan)
