"""The race's bots, the coach, and the story."""

from random import Random
from statistics import mean

import pytest

from benchmarks.temple_race import solo_race
from narrow_escape import Game
from narrow_escape.core.bots import LEVELS, Lookout
from narrow_escape.core.playout import play_match
from narrow_escape.games import KITS, new_match
from tests.support.idol import NAME, best_move, play_round, start_race

KIT = KITS[NAME]


def racing(players=4):
    match = new_match(NAME, players=players, seed=1)
    return start_race(Game(match)), Lookout(match)


@pytest.mark.parametrize(("level", "seconds"), [("easy", 45), ("normal", 25), ("expert", 14)])
def test_a_race_takes_a_bot_a_human_time(level, seconds):
    assert mean(solo_race(level, seed) for seed in range(40)) == pytest.approx(seconds, rel=0.15)


@pytest.mark.parametrize("level", LEVELS)
def test_bots_finish_a_game_by_the_box_rules(level):
    options = {"judge": "at-the-end", "refill": "by-hand"}
    match = new_match(NAME, players=5, seed=1, options=options)
    play_match(match, [KIT.make_bot(level, Random(seat)) for seat in range(5)])
    assert match.winners in ([0, 2, 4], [1, 3])


def test_a_bot_points_out_one_real_match_to_a_human_explorer_only():
    game, lookout = racing()
    bot, human = KIT.make_bot("normal", Random(0)), frozenset([0])
    point = bot.decide(lookout.sight(2, human)).live
    assert point.pop("kind") == "point"
    assert {"do": "place"} | point in game.legal_moves(0)
    assert bot.decide(lookout.sight(2, human, [{"kind": "point", "seat": 2} | point])) is None
    assert bot.decide(lookout.sight(2)) is None


def test_a_bot_explorer_lays_the_match_that_a_teammate_points_at():
    game, lookout = racing()
    for move in game.legal_moves(0):
        point = {"kind": "point", "seat": 2} | {key: move[key] for key in move.keys() - {"do"}}
        sight = lookout.sight(0, frozenset([2]), [point])
        assert KIT.make_bot("expert", Random(0)).decide(sight).move == move


def test_the_coach_names_a_card_that_fits_and_a_symbol_on_it_but_not_the_place():
    game, lookout = racing()
    nudge = KIT.coach(lookout.sight(0), {})
    assert nudge.keys() == {"text", "card", "symbol"}
    assert nudge["card"] in {move["card"] for move in game.legal_moves(0)}
    assert nudge["symbol"] in game.view(None)["cards"][nudge["card"]]
    game.play(0, best_move(game.view(None), 0))
    assert KIT.coach(lookout.sight(1), {})["card"] in game.view(None)["teams"][1]["row"]


def test_feats_count_what_really_happened():
    match = new_match(NAME, players=2, seed=1, options={"challenges": "living-room"})
    for winner in (0, 0, 1):
        play_round(Game(match), winner, (0, 3))
    counts = {(feat.seat, feat.title): feat.count for feat in KIT.feats(match.events, 2)}
    assert (counts[0, "Idol Grabber"], counts[1, "Idol Grabber"]) == (2, 1)
    assert (counts[1, "Golden Touch"], counts[1, "Daredevil"]) == (3, 4)
    assert (0, "Daredevil") not in counts
