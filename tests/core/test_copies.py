"""Copies of a game. The conformance suite checks each game's own state."""

import copy
import pickle
import tracemalloc
from random import Random

import pytest

from narrow_escape import Game, new_game, replay
from narrow_escape.core.bots import Lookout
from narrow_escape.core.plain import plain
from narrow_escape.games import BUILT_IN, new_match
from narrow_escape.testing.case import take


def play_on(game, steps, seed=0):
    random = Random(seed)
    for _ in range(steps):
        if game.winners is None:
            seats = game.to_act
            take(game, (seats[0], random.choice(game.legal_moves(seats[0]))) if seats else None)
    return game


def pickled(thing):
    return pickle.loads(pickle.dumps(thing))


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize("duplicate", [Game.copy, copy.copy, copy.deepcopy, pickled])
def test_a_copy_and_its_original_go_their_own_ways_with_the_same_luck(name, duplicate):
    game = play_on(new_game(name, players=2, seed=1), 5)
    record, twin, idle = game.record(), duplicate(game), duplicate(game)
    play_on(game, 20, seed=1)
    play_on(twin, 20, seed=2)
    assert game.record() == play_on(replay(record), 20, seed=1).record()
    assert twin.record() == play_on(replay(record), 20, seed=2).record() != game.record()
    assert idle.record() == record
    assert twin.sight(0) == replay(twin.record()).sight(0)


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, pickled])
def test_a_copy_of_a_match_tells_its_events_to_its_own_list(duplicate):
    match = new_match("dinosaur-escape", players=1, seed=1)
    play_on(Game(match), 3)
    before, twin = plain(match.events), duplicate(match)
    play_on(Game(twin), 3)
    assert plain(match.events) == before
    assert twin.events == replay(Game(twin).record())._match.events != match.events


@pytest.fixture(scope="module")
def long_race():
    """A card is laid and taken back 1,500 times, each move on a copy of the game before."""
    game = play_on(new_game("throw-me-the-idol", players=2, seed=1), 3)
    early, place = game, game.legal_moves(0)[0]
    for move in [place, {"do": "take_back"}] * 1500:
        game = game.copy()
        game.play(0, move)
    return early, game


def test_a_late_copy_takes_no_more_memory_than_an_early_one(long_race):
    def allocated(game):
        tracemalloc.start()
        game.copy()
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    early, late = long_race
    assert allocated(late) < 1.5 * allocated(early)
    assert allocated(replay(late.copy().record())) < 1.5 * allocated(early)


def test_a_line_of_copies_may_be_longer_than_pythons_stack(long_race):
    early, late = long_race
    assert len(pickled(late.copy()).record()["steps"]) == len(early.record()["steps"]) + 3000


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_sight_is_what_a_bot_is_shown_and_later_play_leaves_it_alone(name):
    match = new_match(name, players=2, seed=1)
    game = play_on(Game(match), 4)
    sight, kept = game.sight(1), copy.deepcopy(game.sight(1))
    assert (sight.seat, sight.view, sight.legal) == (1, game.view(1), game.legal_moves(1))
    play_on(game, 6)
    assert sight == kept
    assert game.sight(1) == Lookout(match).sight(1) != sight
