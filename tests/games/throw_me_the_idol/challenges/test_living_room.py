"""Challenges in the living room: results, rewards, swapping, switching, and other decks."""

from itertools import product
from random import Random

import pytest

from narrow_escape import Game, IllegalMove, SetupError
from narrow_escape.core.bots import Lookout
from narrow_escape.games.throw_me_the_idol.challenges import ChallengeBot
from narrow_escape.games.throw_me_the_idol.challenges.deck import TWELVE, rewards
from tests.support.contest import (
    arcade,
    at_challenge,
    challenge_of,
    order,
    play,
    play_try,
    race_on,
    start_step,
    told,
)

ROOM = {"challenges": "living-room"}
OWN = {"title": "<b>Sock Toss</b>", "rules": "Toss a sock.", "shape": "duel", "seconds": 9}


def drawn(match, count):
    """The ids of the next cards, found by swapping."""
    ids = []
    for _ in range(count):
        ids.append(challenge_of(match)["id"])
        play(match, 0, "swap")
    return ids


def kinds(match):
    return [[token["kind"] for token in team["tokens"]] for team in Game(match).view(0)["teams"]]


@pytest.mark.parametrize(
    ("name", "fits"),
    [
        ("whip-swing", lambda first, second: True),
        ("arrow-alley", lambda first, second: second == 0),
        ("idol-balance", lambda first, second: first + second == 3),
    ],
)
def test_a_result_that_does_not_fit_the_cards_shape_is_refused(name, fits):
    for scores in product(range(-1, 5), repeat=2):
        match = arcade(name, **ROOM)
        if min(scores) >= 0 and max(scores) <= 3 and fits(*scores):
            play(match, 1, "report", scores=scores)
            assert told(match, "ended")[0]["scores"] == list(scores)
        else:
            with pytest.raises(IllegalMove, match=TWELVE[name].shape):
                play(match, 1, "report", scores=scores)


@pytest.mark.parametrize(
    ("shape", "race_winners", "scores", "paid"),
    [
        ("ladder", 0, (0, 1), ((), ("wood",))),
        ("ladder", 1, (2, 3), (("stone",), ("gold",))),
        ("block", 1, (0, 2), ((), ("stone",))),
        ("duel", 0, (2, 1), (("gold",), ())),
        ("duel", 0, (0, 3), ((), ("stone",))),
        ("duel", 1, (2, 1), (("stone",), ())),
        ("duel", 1, (1, 2), ((), ("gold",))),
    ],
)
def test_each_shape_pays_its_tokens(shape, race_winners, scores, paid):
    assert rewards(shape, race_winners, scores) == paid


def test_a_result_cannot_be_reported_for_a_card_on_screen():
    with pytest.raises(IllegalMove):
        play(arcade("whip-swing"), 0, "report", scores=[3, 0])


def test_swapping_goes_through_the_whole_deck_and_then_a_fresh_one():
    match = at_challenge(players=4, **ROOM)
    before = kinds(match)
    assert sorted(drawn(match, 12)) == sorted(drawn(match, 12)) == sorted(TWELVE)
    assert kinds(match) == before


def test_a_card_for_four_is_skipped_unless_both_teams_have_two():
    for_four = {"throw-me-the-idol", "blind-passage", "spider-brush"}
    assert set(drawn(at_challenge(players=3, **ROOM), 18)) == TWELVE.keys() - for_four


def test_the_host_can_switch_a_card_either_way():
    match = arcade("quick-draw")
    order(match, "switch", form="living-room")
    assert challenge_of(match)["stage"] == "room"
    order(match, "switch", form="screen")
    assert challenge_of(match)["stage"] == "brief"


def test_on_a_ladder_each_team_can_play_its_own_way_and_the_screens_score_stands():
    match = arcade("pressure-plate")
    order(match, "switch", form="living-room", team=0)
    score = sum(play_try(match)["outcomes"][0]["scored"] for _ in range(3))
    assert [move["scores"] for move in Game(match).legal_moves(0)] == [[n, score] for n in range(4)]
    with pytest.raises(IllegalMove, match="made on screen stands"):
        play(match, 0, "report", scores=[3, (score + 1) % 4])


def test_switching_one_team_does_not_disturb_the_others_try():
    match = arcade("pressure-plate")
    start_step(match)
    before = challenge_of(match)["lanes"], match.prompt(0), match.deadline
    order(match, "switch", form="living-room", team=1)
    assert (challenge_of(match)["lanes"], match.prompt(0), match.deadline) == before


def test_a_switch_gives_nobody_a_fresh_try():
    match = arcade("pressure-plate")
    for go_on in (start_step, play_try):
        go_on(match)
        with pytest.raises(IllegalMove, match="begun its tries"):
            order(match, "switch", form="living-room")


def test_the_teams_of_a_duel_play_the_same_way():
    with pytest.raises(IllegalMove, match="only on a ladder"):
        order(arcade("quick-draw"), "switch", form="living-room", team=1)


def test_a_bot_leaves_the_result_to_the_people_in_the_room():
    lookout, bot = Lookout(arcade("whip-swing", **ROOM)), ChallengeBot("normal", Random(0))
    assert bot.decide(lookout.sight(1, people=frozenset([0]))) is None
    assert bot.decide(lookout.sight(1)).move["do"] == "report"


def test_own_cards_are_shuffled_in_and_stay_in_the_living_room():
    match = at_challenge(own_cards=[OWN], **ROOM)
    assert drawn(match, 10).count("own-1") == 1
    while challenge_of(match)["id"] != "own-1":
        play(match, 0, "swap")
    card = challenge_of(match)["card"]
    assert (card["title"], card["shape"], card["room"]["seconds"]) == (OWN["title"], "duel", 9)
    with pytest.raises(IllegalMove, match="only in the living room"):
        order(match, "switch", form="screen")


@pytest.mark.parametrize(
    "fault",
    [{"title": ""}, {"rules": "x" * 301}, {"props": ["axe"]}, {"seconds": -1}, {"shape": "real"}],
)
def test_a_faulty_own_card_is_refused_by_name(fault):
    with pytest.raises(SetupError, match=next(iter(fault))):
        at_challenge(own_cards=[OWN | fault])


def test_a_card_of_the_real_deck_pays_the_tokens_entered_and_the_third_pays_double():
    match = at_challenge(deck="real")
    with pytest.raises(IllegalMove, match="real deck"):
        play(match, 0, "report", scores=[1, 1])
    for _ in range(3):
        play(race_on(match), 1, "award", tokens=[[], ["wood", "stone"]])
    assert sorted(kinds(match)[1]) == ["stone"] * 4 + ["wood"] * 4


def test_tokens_cannot_be_awarded_for_one_of_our_cards():
    with pytest.raises(IllegalMove, match="reporting its scores"):
        play(arcade("whip-swing", **ROOM), 0, "award", tokens=[["gold"], []])
