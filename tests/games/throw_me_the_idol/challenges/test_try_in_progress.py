"""The room keeps a try in progress, and no interruption spends it."""

import pytest

from narrow_escape import Game, IllegalMove, replay
from narrow_escape.core.match import Match
from narrow_escape.core.record import read_record
from narrow_escape.games.throw_me_the_idol.challenges.progress import MOST_KEEPS
from tests.support.contest import arcade, attempt, challenge_of, order, play, start_step, told

AN_HOUR = 3_600_000


def started_on_a_page(card_id, *on_pages):
    match = arcade(card_id)
    while (challenge := challenge_of(match))["stage"] == "brief":
        play(match, challenge["waiting"][0], "compete")
    for seat in challenge["waiting"]:
        play(match, seat, "go", own_clock=not on_pages or seat in on_pages)
    return match


def keep(match, seat, at, **fields):
    play(match, seat, "keep", **{"key": challenge_of(match)["key"], "at": at, **fields})


def kept(match):
    progress = challenge_of(match)["lanes"][0]["progress"]
    return progress and (progress["at"], progress["deeds"])


def at_revision_1(match):
    record = Game(match).record() | {"revision": 1}
    del record["checksum"]
    return Match.replay(match.rules, read_record(record))


def test_a_try_on_a_pages_clock_waits_however_long_its_player_is_interrupted():
    match = started_on_a_page("the-swap")
    match.advance(AN_HOUR)
    assert (challenge_of(match)["stage"], challenge_of(match)["tries"]) == ("try", [[], []])


def test_what_was_kept_is_in_the_view_and_outlasts_a_restart():
    match = started_on_a_page("spider-brush")
    [seat] = challenge_of(match)["waiting"]
    keep(match, seat, 50, deeds=[[500, 910]])
    keep(match, seat, 100, deeds=[[500, 910], [500, 860]])
    keep(match, seat, 150, since=2, deeds=[[500, 810]])
    assert kept(match) == (150, [[500, 910], [500, 860], [500, 810]])
    assert replay(Game(match).record()).view(None) == Game(match).view(None)


@pytest.mark.parametrize(
    "fields",
    [
        {"at": 3999, "since": 1},
        {"at": 5000},
        {"at": 5000, "deeds": [[3200, 100]]},
        {"at": 5000, "since": 2, "deeds": [[3200, 900]]},
        {"at": 5000, "since": 1, "deeds": [[1, 1]] * 400},
        {"at": 5000, "since": 1, "deeds": [["x"]]},
        {"at": 5000, "since": 1, "key": 0},
    ],
    ids=["earlier", "dropped", "changed", "with a gap", "too many", "malformed", "another step"],
)
def test_what_was_done_in_a_try_stands(fields):
    match = started_on_a_page("the-swap")
    keep(match, 0, 4000, deeds=[[3200, 800]])
    with pytest.raises(IllegalMove):
        keep(match, 0, **fields)
    assert kept(match) == (4000, [[3200, 800]])


def test_keeping_disturbs_no_prompt_and_tells_no_event():
    match = started_on_a_page("idol-balance")
    before = match.prompt(0), match.prompt(1), len(match.events)
    keep(match, 0, 1000)
    assert (match.prompt(0), match.prompt(1), len(match.events)) == before


def test_a_step_is_kept_only_so_often_and_can_still_end():
    match = started_on_a_page("the-swap")
    for at in range(MOST_KEEPS):
        keep(match, 0, at)
    with pytest.raises(IllegalMove, match="times at most"):
        keep(match, 0, 1000)
    keep(match, 0, 30_000)
    assert told(match, "judged")[0]["outcomes"][0]["verdict"]["remark"] == "Out of time!"
    assert challenge_of(match)["tries"] == [[False], []]


def test_a_rival_whose_own_clock_runs_out_is_stood_in_for_and_the_next_step_starts_afresh():
    match = started_on_a_page("arrow-alley")
    keep(match, 1, 1000)
    keep(match, 1, 30_000)
    assert (challenge_of(match)["tries"], Game(match).to_act, kept(match)) == ([[], []], [0], None)


def test_one_duellists_deadline_does_not_end_the_others_try():
    match = started_on_a_page("quick-draw", 1)
    match.advance(AN_HOUR)
    attempt(match, 1)
    assert challenge_of(match)["tries"] == [[False], [True]]


def test_the_host_can_skip_a_player_who_never_comes_back_to_their_try():
    match = started_on_a_page("the-swap")
    order(match, "skip", seat=0)
    assert (challenge_of(match)["tries"], Game(match).to_act) == ([[False] * 3, []], [1])


@pytest.mark.parametrize("card_id", ["blind-passage", "arrow-alley"])
def test_nobody_plays_their_part_for_a_player_who_was_skipped(card_id):
    match = arcade(card_id)
    order(match, "skip", seat=challenge_of(match)["lanes"][0]["cast"]["player"])
    assert [each["outcomes"][0]["forfeited"] for each in told(match, "judged")] == [True] * 3


def test_in_revision_1_the_guide_still_plays_for_a_skipped_walker():
    match = at_revision_1(arcade("blind-passage"))
    cast = challenge_of(match)["lanes"][0]["cast"]
    order(match, "skip", seat=cast["player"])
    assert challenge_of(match)["waiting"] == [cast["mate"]]


def test_revision_1_takes_no_move_that_its_own_release_cannot_read():
    match = at_revision_1(arcade("the-swap"))
    play(match, 0, "compete")
    with pytest.raises(IllegalMove, match="revision 1"):
        play(match, 0, "go", own_clock=True)
    start_step(match)
    with pytest.raises(IllegalMove, match="revision 1"):
        keep(match, 0, 1000)
    assert Game(match).record()["steps"][-1]["move"] == {"do": "go"}
