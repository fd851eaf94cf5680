"""The course of a challenge on screen, whatever the card."""

import json
from random import Random

import pytest

from narrow_escape import Game, IllegalMove, RecordError, SetupError, replay
from narrow_escape.core.bots import LEVELS, Lookout
from narrow_escape.core.plain import plain
from narrow_escape.games.throw_me_the_idol.challenges import ChallengeBot
from narrow_escape.games.throw_me_the_idol.challenges.card import find_card
from narrow_escape.games.throw_me_the_idol.challenges.deck import TWELVE
from tests.support.contest import (
    arcade,
    attempt,
    challenge_of,
    order,
    play,
    play_try,
    start_step,
    told,
)

LADDER, BLOCK, DUEL, FOR_FOUR = "pressure-plate", "arrow-alley", "quick-draw", "blind-passage"


def finish(match):
    while match.winners is None:
        play_try(match)
    return match


def outcomes(match):
    return [outcome for event in told(match, "judged") for outcome in event["outcomes"]]


def terms_of(match):
    return [lane["trial"]["terms"] for lane in challenge_of(match)["lanes"]]


def test_on_a_ladder_the_race_winners_try_three_times_with_the_edge_and_then_the_others():
    match = finish(arcade(LADDER))
    tried = [(each["team"], each["trial"]["terms"]) for each in outcomes(match)]
    assert tried == [
        (team, {"number": number, "edge": team == 0, "gentle": False})
        for team in (0, 1)
        for number in range(3)
    ]
    scores = [sum(each["scored"] for each in outcomes(match) if each["team"] == n) for n in (0, 1)]
    assert told(match, "ended")[0]["scores"] == scores


def test_on_a_block_card_the_rival_goes_first_and_scores_nothing():
    match = finish(arcade(BLOCK))
    assert [event["seat"] for event in told(match, "acted")] == [1, 0] * 3
    assert told(match, "ended")[0]["scores"] == [sum(each["scored"] for each in outcomes(match)), 0]


def test_each_bout_of_a_duel_goes_to_the_higher_mark():
    match = finish(arcade(DUEL))
    for bout in told(match, "judged"):
        first, second = bout["outcomes"]
        assert first["scored"] == (first["verdict"]["mark"] >= second["verdict"]["mark"])
        assert first["scored"] != second["scored"]
    assert sum(told(match, "ended")[0]["scores"]) == 3


def test_no_clock_runs_and_nothing_is_dealt_until_both_duellists_say_go():
    match = arcade(DUEL)
    for seat, do in [(0, "compete"), (1, "compete"), (1, "go")]:
        play(match, seat, do)
        assert match.deadline is None
        assert [lane["trial"] for lane in challenge_of(match, 0)["lanes"]] == [None, None]
    play(match, 0, "go")
    assert match.deadline is not None


def test_a_duel_is_judged_alike_whichever_input_arrives_first():
    early, late = arcade(DUEL), arcade(DUEL)
    start_step(early)
    start_step(late)
    bot = ChallengeBot("normal", Random(0))
    moves = [bot.decide(Lookout(early).sight(seat)).move for seat in (0, 1)]
    for seat in (0, 1):
        Game(early).play(seat, moves[seat])
        Game(late).play(1 - seat, moves[1 - seat], late.deadline - 1)
    assert outcomes(early) == outcomes(late) != []


def test_one_duellists_input_does_not_make_the_others_prompt_stale():
    match = arcade(DUEL)
    start_step(match)
    prompts = match.prompt(0), match.prompt(1)
    attempt(match, 1)
    assert match.prompt(0) == prompts[0]
    assert match.prompt(1) != prompts[1]


def test_a_duellist_who_runs_out_of_time_loses_the_bout_even_with_the_edge():
    match = arcade(DUEL)
    start_step(match)
    attempt(match, 1, "random")
    match.advance(match.deadline)
    assert challenge_of(match)["tries"] == [[False], [True]]


def test_practice_is_given_if_anyone_asks_and_does_not_count():
    match = arcade(BLOCK)
    play(match, 0, "practise")
    play(match, 1, "compete")
    assert play_try(match)["practice"]
    assert challenge_of(match)["tries"] == [[], []]
    with pytest.raises(IllegalMove, match="say go"):
        play(match, 0, "practise")
    assert not play_try(match)["practice"]


def test_each_team_of_a_ladder_gets_its_own_demonstration_and_practice():
    match = arcade(LADDER)
    for _ in range(3):
        play_try(match)
    assert challenge_of(match)["demonstration"]["verdict"]["success"]
    assert Game(match).legal_moves(1) == [{"do": "compete"}, {"do": "practise"}]


def test_a_try_that_has_started_cannot_be_started_again():
    match = arcade(LADDER)
    start_step(match)
    with pytest.raises(IllegalMove, match="make an attempt"):
        play(match, 0, "go")


def test_running_out_of_time_costs_one_try_and_no_more():
    match = arcade(LADDER)
    start_step(match)
    match.advance(match.deadline + 10**6)
    assert challenge_of(match)["tries"] == [[False], []]
    assert (challenge_of(match)["stage"], Game(match).to_act) == ("set", [0])


def test_a_rival_who_does_nothing_does_not_cost_the_player_a_try():
    match = arcade(BLOCK)
    start_step(match)
    match.advance(match.deadline)
    assert (challenge_of(match)["tries"], Game(match).to_act) == ([[], []], [0])
    assert replay(Game(match).record()).view(0) == Game(match).view(0)


def test_only_the_seat_whose_step_it_is_may_attempt_it():
    match = arcade(LADDER)
    start_step(match)
    with pytest.raises(IllegalMove, match="someone else's go"):
        Game(match).play(1, Game(match).legal_moves(0)[0])


@pytest.mark.parametrize("junk", [{}, {"score": 3}, {"x": float("nan")}, {"x": object()}, 3, None])
def test_a_malformed_input_is_refused_and_the_try_goes_on(junk):
    match = arcade(LADDER)
    start_step(match)
    before = Game(match).record()
    with pytest.raises(IllegalMove, match="malformed"):
        play(match, 0, "attempt", input=junk)
    assert Game(match).record() == before


def test_only_the_keeper_sees_a_secret_before_the_verdict():
    match = arcade(FOR_FOUR)
    for _ in find_card(FOR_FOUR).steps:
        start_step(match)
        readers = [(), (0,), (1,), (2,), (3,), (0, 2)]
        knowing = [
            each for each in readers if challenge_of(match, *each)["lanes"][0]["trial"]["secret"]
        ]
        keeper = challenge_of(match)["lanes"][0]["cast"]["mate"]
        assert knowing == [(keeper,)]
        attempt(match, challenge_of(match)["waiting"][0])
    assert [event["trial"]["secret"] for event in told(match, "acted")] == [None, None]
    assert outcomes(match)[0]["trial"]["secret"]


def test_one_seat_that_plays_both_parts_sees_the_secret_only_as_its_keeper():
    match, seen = arcade(FOR_FOUR, players=2), []
    for _ in find_card(FOR_FOUR).steps:
        start_step(match)
        seen.append(bool(challenge_of(match, 0)["lanes"][0]["trial"]["secret"]))
        attempt(match, 0)
    assert seen == [True, False]


def test_a_gentle_seat_gets_gentle_terms_and_its_opponent_does_not():
    match = arcade(DUEL, gentle=[False, True])
    start_step(match)
    assert [terms["gentle"] for terms in terms_of(match)] == [False, True]


def test_the_host_can_make_a_seat_gentle_from_its_next_try():
    match = arcade(LADDER)
    start_step(match)
    order(match, "adjust", seat=0, key="gentle", value=True)
    assert not terms_of(match)[0]["gentle"]
    attempt(match, 0)
    start_step(match)
    assert terms_of(match)[0]["gentle"]


@pytest.mark.parametrize(
    ("seat", "key", "value"),
    [(2, "gentle", True), (-1, "gentle", True), (0, "gentle", 1), (0, "x", True)],
)
def test_an_adjustment_that_makes_no_sense_is_refused(seat, key, value):
    with pytest.raises(IllegalMove):
        order(arcade(LADDER), "adjust", seat=seat, key=key, value=value)


def test_options_that_do_not_fit_are_named():
    with pytest.raises(SetupError, match="each of 2 seats"):
        arcade(LADDER, gentle=[True])
    with pytest.raises(SetupError, match="whip-swing"):
        arcade("whip-swung", players=2)


def test_a_skipped_player_keeps_what_they_scored_and_misses_the_rest():
    match = arcade(LADDER)
    first = play_try(match)["outcomes"][0]["scored"]
    order(match, "skip", seat=0)
    assert challenge_of(match)["tries"] == [[first, False, False], []]
    assert Game(match).to_act == [1]


def test_a_skipped_duellist_loses_every_bout():
    match = arcade(DUEL)
    order(match, "skip", seat=0)
    assert finish(match).winners == [1]
    assert told(match, "ended")[0]["scores"] == [0, 3]


def test_the_player_still_has_three_tries_when_the_rival_is_skipped():
    match = arcade(BLOCK)
    order(match, "skip", seat=1)
    assert [each["forfeited"] for each in outcomes(finish(match))] == [False] * 3


def test_only_a_seat_that_is_waited_for_can_be_skipped():
    with pytest.raises(IllegalMove, match="not waiting for that player"):
        order(arcade(LADDER), "skip", seat=1)


@pytest.mark.parametrize("name", TWELVE)
def test_bots_of_any_level_play_it_and_the_record_replays_without_the_card(name, monkeypatch):
    match, random = arcade(name), Random(name)
    game, lookout = Game(match), Lookout(match)
    while match.winners is None:
        seat = random.choice(challenge_of(match)["waiting"])
        decision = ChallengeBot(random.choice(LEVELS), random).decide(lookout.sight(seat))
        game.play(seat, decision.move, game.now + decision.delay)
    for method in ("deal", "hide", "judge", "bot"):
        monkeypatch.setattr(type(find_card(name)), method, None)
    again = type(match).replay(match.rules, match.record())
    assert plain(again.events) == plain(match.events)
    assert replay(json.loads(json.dumps(game.record()))).winners == match.winners


@pytest.mark.parametrize("damage", [[], [{}], "x"])
def test_a_record_whose_deal_is_damaged_says_so(damage):
    match = arcade(LADDER)
    start_step(match)
    record = Game(match).record()
    record["steps"][-1]["chance"] = [damage]
    with pytest.raises(RecordError):
        replay(record)


@pytest.mark.parametrize(
    "damage",
    [
        lambda steps: steps[-2]["chance"][0][0].update(inputs=[0]),
        lambda steps: steps[-1]["chance"][0].pop("verdict"),
    ],
    ids=["dealt with an input", "no verdict"],
)
def test_a_record_whose_try_could_not_go_on_says_so(damage):
    match = arcade(LADDER)
    play_try(match)
    record = Game(match).record()
    damage(record["steps"])
    with pytest.raises(RecordError):
        replay(record)


def test_a_pick_leaves_the_other_teams_answer_and_prompt_alone():
    match = arcade(DUEL, players=4)
    ours, theirs = (lane["actor"] for lane in challenge_of(match)["lanes"])
    play(match, ours, "practise")
    prompt = match.prompt(ours)
    play(match, theirs, "pick", seat=4 - theirs)
    assert match.prompt(ours) == prompt
    assert challenge_of(match)["waiting"] == [4 - theirs]
    assert play_try(match)["practice"]
