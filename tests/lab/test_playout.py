import pytest

from narrow_escape import Decision, SetupError, new_game
from narrow_escape.core.bots import LEVELS
from narrow_escape.games import KITS
from narrow_escape.lab import make_bot, play_out
from narrow_escape.lab.report import wilson_interval


class FirstMove:
    def decide(self, sight):
        return Decision(sight.legal[0], delay=250)


def test_a_users_own_bot_plays_at_its_own_pace():
    game = new_game("dinosaur-escape", players=1, seed=1)
    play_out(game, [FirstMove()])
    assert game.winners is not None
    assert game.now == 250 * len(game.record()["steps"])


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", KITS)
def test_bots_of_every_level_finish_every_game(name, level):
    game = new_game(name, players=4, seed=2)
    play_out(game, [make_bot(name, level, seed=seat) for seat in range(4)])
    assert game.winners is not None


def test_each_seat_needs_a_bot():
    with pytest.raises(SetupError, match="2 seats"):
        play_out(new_game("dinosaur-escape", players=2), [FirstMove()])


def test_the_interval_matches_worked_values():
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
