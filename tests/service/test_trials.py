"""Bots try a box, in pieces. With no threads, as here, it is the pocket edition's way."""

import asyncio
from random import Random

import pytest

from narrow_escape import SetupError
from narrow_escape.core import measuring
from narrow_escape.core.boxes import box_components
from narrow_escape.core.measuring import GIVEN_UP, Sample, judge
from narrow_escape.core.plain import plain, typed
from narrow_escape.games import KITS
from narrow_escape.rooms import limits
from narrow_escape.rooms.environment import Worker
from narrow_escape.service import trials
from narrow_escape.service.errors import Busy
from narrow_escape.service.trials import Trials, TryBox

DINOSAURS, TEMPLE = KITS["dinosaur-escape"], KITS["temple-run"]
NO_DANGER = {
    "die": [1],
    "dice": 1,
    "tiles": [["@...", "...."], ["1234", "...."], *[["........", "........"]] * 3],
}


@pytest.fixture(autouse=True)
def one_game_in_a_piece(monkeypatch):
    monkeypatch.setattr(trials, "_PIECE_SECONDS", 0)
    monkeypatch.setattr(limits, "TRIAL_GAMES", 10)
    monkeypatch.setattr(limits, "TRIAL_SECONDS", 3000)
    monkeypatch.setattr(limits, "TRIAL_GAME_SECONDS", 3000)


def wish(kit, tally=None, **changes):
    asked = {"components": box_components(kit, "classic") | changes, "tally": plain(tally)}
    return typed(asked, TryBox)


async def try_out(kit, **changes):
    """Each piece goes to a new host, which can know only what the tally tells it."""
    pieces = []
    while not pieces or pieces[-1].done < 1:
        tally = pieces[-1].tally if pieces else None
        pieces.append(await Trials(Worker()).go_on(kit, wish(kit, tally, **changes), "me"))
    return pieces


async def test_the_pieces_add_up_to_what_one_would_find(monkeypatch):
    pieces = await try_out(DINOSAURS)
    monkeypatch.setattr(trials, "_PIECE_SECONDS", 3000)
    (whole,) = await try_out(DINOSAURS)
    assert [piece.done for piece in pieces] == [games / 10 for games in range(1, 11)]
    assert pieces[-1].verdict == whole.verdict


async def test_a_volcano_of_one_piece_is_hard_and_one_of_twelve_is_easy():
    hard, easy = [(await try_out(DINOSAURS, volcano_pieces=n))[-1].verdict for n in (1, 12)]
    assert (hard.difficulty, easy.difficulty) == (3, 1)
    assert hard.wins[0] < easy.wins[0]
    assert hard.minutes < easy.minutes
    assert (len(easy.wins), easy.fair, easy.endless) == (1, None, False)


async def test_a_box_with_no_danger_is_found_endless_after_two_games(monkeypatch):
    monkeypatch.setattr(measuring, "MAX_MINUTES", 10)
    verdict = (await try_out(TEMPLE, **NO_DANGER))[-1].verdict
    assert (verdict.games, verdict.endless, verdict.minutes) == (2, True, None)


async def test_a_game_that_is_too_much_work_is_given_up(monkeypatch):
    monkeypatch.setattr(limits, "TRIAL_GAME_SECONDS", 1e-9)
    assert (await try_out(TEMPLE))[-1].tally.samples == [GIVEN_UP] * 2


async def test_a_trial_ends_when_its_time_is_spent(monkeypatch):
    monkeypatch.setattr(limits, "TRIAL_SECONDS", 1e-9)
    assert [piece.verdict.games for piece in await try_out(DINOSAURS)] == [1]


async def test_a_set_that_four_cannot_play_is_refused_with_the_cause_and_frees_the_asker():
    host = Trials(Worker())
    with pytest.raises(SetupError, match="bank"):
        await host.go_on(TEMPLE, wish(TEMPLE, bank=3), "me")
    assert (await host.go_on(DINOSAURS, wish(DINOSAURS), "me")).verdict.games == 1


async def test_one_asker_cannot_crowd_out_another_and_all_together_are_limited(monkeypatch):
    monkeypatch.setattr(limits, "TRIALS_AT_ONCE", 2)
    host = Trials(Worker())
    asked = [host.go_on(DINOSAURS, wish(DINOSAURS), asker) for asker in "aabc"]
    answers = await asyncio.gather(*asked, return_exceptions=True)
    assert [isinstance(answer, Busy) for answer in answers] == [False, True, False, True]


async def test_the_loop_gets_turns_in_the_middle_of_a_game(monkeypatch):
    monkeypatch.setattr(trials, "_SLICE_SECONDS", 1e-9)
    piece, turns = asyncio.create_task(Trials(Worker()).go_on(DINOSAURS, wish(DINOSAURS), "")), 0
    while not piece.done():
        await asyncio.sleep(0)
        turns += 1
    assert turns > 20


def races(shares, games, seed=1):
    winners = Random(seed).choices(range(len(shares)), shares, k=games)
    return [Sample([seat], 300_000, 0.2) for seat in winners]


def test_even_seats_are_seldom_called_unfair_and_lopsided_ones_are():
    alarms = sum(not judge(TEMPLE, 4, races([1] * 4, 200, seed)).fair for seed in range(200))
    assert alarms <= 15
    assert judge(TEMPLE, 4, races([17, 20, 28, 36], 1000)).fair is False
    assert judge(TEMPLE, 4, races([1, 0, 0, 0], 5)).fair is None


def test_a_box_is_not_called_fair_while_luck_could_hide_a_large_edge():
    assert not any(judge(TEMPLE, 4, races([17, 20, 28, 36], 36, seed)).fair for seed in range(50))
    assert judge(TEMPLE, 4, races([1, 1, 1, 9], 36)).fair is False


def test_a_rare_long_game_does_not_make_a_box_endless():
    assert not judge(TEMPLE, 4, [GIVEN_UP]).endless
    verdict = judge(TEMPLE, 4, [*races([1] * 4, 40), GIVEN_UP, GIVEN_UP])
    assert (verdict.endless, verdict.games, verdict.minutes) == (False, 42, 7)


def test_the_minutes_are_at_peoples_pace_and_not_the_bots():
    games = [Sample([0], minutes * 60_000, 0) for minutes in (5, 10, 20)]
    verdict = judge(TEMPLE, 4, games)
    assert (verdict.minutes, verdict.longest) == (14, 28)
