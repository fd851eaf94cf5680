"""A bot offers the last rescue to a person, and does not lose the game for it."""

from random import Random

import pytest

from narrow_escape.core.bots import LEVELS
from narrow_escape.games.dinosaur_escape import KIT
from narrow_escape.games.dinosaur_escape.bots import OFFERING_MS
from tests.support.valley import BRACHIOSAURUS, Staged

WINNING_WALK = {"do": "move", "dinosaur": "brachiosaurus", "direction": 1}


def one_hop_from_winning(level):
    game = Staged(level=level).rescue_two()
    return game.walk("brachiosaurus", 1).flip(BRACHIOSAURUS)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_offers_the_winning_walk_and_makes_it_when_it_is_tapped_or_nobody_answers(level):
    game, bot = one_hop_from_winning("beginner").roll(1), KIT.make_bot(level, Random(0))
    offer = bot.decide(game.sight(people=[0]))
    assert (offer.move, offer.live["space"]) == (None, 14)
    offered = offer.live | {"seat": 1}
    unanswered = bot.decide(game.sight(people=[0], live=[offered]))
    assert (unanswered.move, unanswered.delay) == (WINNING_WALK, OFFERING_MS)
    tapped = bot.decide(game.sight(people=[0], live=[offered, {"seat": 0, "space": 14}]))
    assert (tapped.move, tapped.delay) == (WINNING_WALK, 0)


def test_once_the_volcano_has_begun_a_bot_points_at_the_winning_fern():
    game = one_hop_from_winning("standard").roll("volcano").walk("brachiosaurus", 1)
    asking = KIT.make_bot("expert", Random(0)).decide(game.sight(people=[1]))
    assert asking.live == {"kind": "point", "fern": BRACHIOSAURUS}
