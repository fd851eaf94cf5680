"""The game keeps the living room's clocks, its dice, and a result that waits for a yes."""

import pytest

from narrow_escape import IllegalMove
from narrow_escape.core.match import Match
from narrow_escape.core.plain import plain
from tests.support.contest import arcade, at_challenge, challenge_of, order, play, told

TWO_ONE = {"do": "report", "scores": [2, 1]}


def card(card_id):
    return arcade(card_id, challenges="living-room")


def ladder(players=2):
    match = at_challenge(players=players, challenges="living-room")
    while challenge_of(match)["id"] != "whip-swing":
        play(match, 0, "swap")
    return match


def kept(match):
    """The living room, as it is after a restart too."""
    room = challenge_of(match)["living_room"]
    assert challenge_of(Match.replay(match.rules, match.record()))["living_room"] == room
    return room


def listed(match):
    return {move["do"] for move in plain(match.rules.legal_moves(match.state, 0))}


def test_a_timer_is_counted_in_and_ends_by_itself_leaving_the_card_open():
    match = card("the-swap")
    play(match, 1, "start_clock", seconds=3)
    timer = kept(match)["timer"]
    assert 0 < timer["started"] == timer["ends"] - 3000 == match.deadline - 3000
    match.advance(match.deadline)
    assert kept(match)["timer"] == timer | {"running": False}
    assert (match.deadline, match.winners) == (None, None)


def test_a_running_timer_can_be_stopped_but_not_started_over():
    match = card("the-swap")
    play(match, 0, "start_clock", seconds=3)
    with pytest.raises(IllegalMove, match="running already"):
        play(match, 1, "start_clock", seconds=8)
    play(match, 1, "stop_clock")
    assert (kept(match)["timer"], match.deadline) == (None, None)


def test_entering_a_result_puts_the_timer_away_so_that_time_is_never_called_over_it():
    match = card("the-swap")
    play(match, 0, "start_clock", seconds=3)
    play(match, 0, "claim", result=TWO_ONE)
    assert (kept(match)["timer"], match.deadline) == (None, None)
    with pytest.raises(IllegalMove, match="waiting for a yes"):
        play(match, 1, "start_clock", seconds=3)


def test_the_stopwatch_keeps_each_teams_first_stop_after_go_under_one_prompt():
    match = card("idol-balance")
    prompt = match.prompt(1)
    play(match, 0, "start_clock")
    for wait in (0, 1500):
        with pytest.raises(IllegalMove, match="not running"):
            play(match, 0, "stop_clock", team=0)
        match.advance(kept(match)["timer"]["started"] + 1000 + wait)
        play(match, 0, "stop_clock", team=int(wait > 0))
    assert kept(match)["timer"]["stops"] == [1000, 2500]
    assert (match.deadline, match.prompt(1)) == (None, prompt)


def test_a_forgotten_stopwatch_stops_after_ten_minutes():
    match = card("boulder-run")
    play(match, 0, "start_clock")
    match.advance(match.deadline)
    assert kept(match)["timer"]["stops"] == [600_000, 600_000]


def test_the_caller_names_the_idol_last_after_a_number_of_decoys_that_varies():
    match, counts = card("quick-draw"), set()
    for _ in range(30):
        play(match, 0, "start_clock")
        props = [prop for _, prop in kept(match)["timer"]["calls"]]
        assert props.index("idol") == len(set(props)) - 1 == len(props) - 1
        counts.add(len(props))
        match.advance(match.deadline)
    assert counts == {1, 2, 3, 4, 5}


@pytest.mark.parametrize(
    ("card_id", "move"),
    [
        ("dark-steps", {"do": "start_clock", "seconds": 5}),
        ("the-swap", {"do": "start_clock"}),
        ("the-swap", {"do": "start_clock", "seconds": 601}),
        ("quick-draw", {"do": "start_clock", "seconds": 5}),
        ("the-swap", {"do": "stop_clock"}),
        ("the-swap", {"do": "dispute"}),
        ("quick-draw", {"do": "claim", "result": {"do": "report", "scores": [3, 3]}}),
        ("the-swap", {"do": "claim", "result": {"do": "award", "tokens": [[], []]}}),
        ("quick-draw", {"do": "roll", "team": 1, "level": "easy"}),
        ("arrow-alley", {"do": "roll", "team": 1, "level": "easy"}),
    ],
)
def test_a_move_that_does_not_suit_the_card_is_refused(card_id, move):
    match = card(card_id)
    with pytest.raises(IllegalMove):
        match.play(0, match.read_move(move))


def test_a_result_that_waits_cannot_be_swapped_switched_picked_or_claimed_away():
    match = ladder(players=4)
    assert listed(match) == {"report", "swap", "pick"}
    play(match, 0, "claim", result=TWO_ONE)
    assert listed(match) == {"report"}
    for do, fields in (("swap", {}), ("play_on_screen", {}), ("claim", {"result": TWO_ONE})):
        with pytest.raises(IllegalMove):
            play(match, 1, do, **fields)
    with pytest.raises(IllegalMove, match="waiting for a yes"):
        order(match, "switch", form="screen")
    assert kept(match)["claim"] == {"team": 0, "result": TWO_ONE}


@pytest.mark.parametrize(("seat", "may_swap"), [(0, True), (1, False)])
def test_saying_no_to_the_other_team_is_no_way_to_swap_the_card(seat, may_swap):
    match = ladder()
    play(match, 0, "claim", result=TWO_ONE)
    asked = match.prompt(1)
    play(match, seat, "dispute")
    assert kept(match)["claim"] is None
    assert match.prompt(1) != asked
    assert ("swap" in listed(match)) == may_swap


@pytest.mark.parametrize(
    ("do", "fields"),
    [
        ("start_clock", {"seconds": 15}),
        ("claim", {"result": TWO_ONE}),
        ("roll", {"team": 1, "level": "easy"}),
    ],
)
def test_a_report_from_any_seat_settles_the_card_at_once_whatever_is_in_progress(do, fields):
    match = ladder()
    play(match, 0, do, **fields)
    play(match, 0, "report", scores=[0, 3])
    assert told(match, "ended")[-1]["scores"] == [0, 3]
    assert match.deadline is None


def test_dice_score_as_a_bot_of_that_level_does_on_screen_and_are_rolled_once():
    means = []
    for level in ("easy", "normal", "expert"):
        matches = [arcade("the-swap", seed=seed, challenges="living-room") for seed in range(100)]
        for match in matches:
            play(match, 0, "roll", team=1, level=level)
        means.append(sum(challenge_of(one)["living_room"]["rolls"][1] for one in matches) / 100)
    assert means == pytest.approx([0.8, 1.5, 2.4], abs=0.25)
    assert kept(match)["rolls"][0] is None
    with pytest.raises(IllegalMove, match="no tries to roll for"):
        play(match, 0, "roll", team=1, level="easy")


def test_any_seat_can_take_a_printed_card_to_the_screen():
    match = card("idol-balance")
    play(match, 0, "start_clock")
    play(match, 1, "play_on_screen")
    assert (challenge_of(match)["stage"], match.deadline) == ("brief", None)
    real = at_challenge(deck="real")
    with pytest.raises(IllegalMove, match="only in the living room"):
        play(real, 0, "play_on_screen")
