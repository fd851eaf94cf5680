from random import Random

import pytest

from narrow_escape import IllegalMove
from narrow_escape.core.bots import LEVELS, Lookout
from narrow_escape.games import new_match
from narrow_escape.games.dinosaur_escape import KIT
from narrow_escape.games.dinosaur_escape.bots import ASKING_MS, SHOWING_MS
from tests.support.valley import BONES, BRACHIOSAURUS, ROCK, STEGOSAURUS, T_REX, TOKENS, Staged


def bot(level="expert", seed=0):
    return KIT.make_bot(level, Random(seed))


def point(seat, fern):
    return {"kind": "point", "seat": seat, "fern": fern}


def play_out(level, seed, players=1, options=None):
    match = new_match("dinosaur-escape", players=players, seed=seed, options=options)
    lookout, player = Lookout(match), bot(level, seed)
    while match.winners is None:
        seat = match.state.turn
        match.play(seat, match.read_move(player.decide(lookout.sight(seat)).move), None)
    return match


def test_each_level_wins_more_than_the_one_below_and_expert_at_least_88_in_100():
    games = dict(zip(LEVELS, (100, 200, 400, 1000), strict=True))
    rates = [
        sum(bool(play_out(level, seed).winners) for seed in range(count)) / count
        for level, count in games.items()
    ]
    assert rates == sorted(rates)
    assert rates[-1] >= 0.88


@pytest.mark.parametrize("rules", ["beginner", "hard"])
@pytest.mark.parametrize("level", LEVELS)
def test_bots_finish_games_of_every_level(level, rules):
    endings = {play_out(level, seed, 3, {"level": rules}).state.phase for seed in range(10)}
    assert endings == {"over"}


def test_an_expert_fetches_the_mover_and_returns_to_the_dinosaur():
    game = Staged().rescue_two().walk("brachiosaurus", 1).flip(BRACHIOSAURUS).roll(2)
    for _ in range(2):
        game.play(**bot().decide(game.sight()).move)
    assert game.view["winners"] == [0, 1]


def test_lower_levels_forget_sooner_and_what_is_forgotten_stays_forgotten():
    game = Staged().walk("stegosaurus", 1).flip(BONES)
    for _ in range(6):
        game.walk("triceratops", 1).flip(ROCK)
    remembering = []
    for level in LEVELS:
        bots = [bot(level, seed) for seed in range(60)]
        first, again = ([BONES in b.recall(game.sight()).tokens for b in bots] for _ in range(2))
        assert first == again
        remembering.append(sum(first))
    assert 0 == remembering[0] < remembering[1] < remembering[2] < remembering[3] == 60


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_waits_out_the_showing_before_it_rolls(level):
    game = Staged().walk("stegosaurus", 1).flip(ROCK)
    assert bot(level).decide(game.sight()).delay > SHOWING_MS


@pytest.mark.parametrize("level", LEVELS)
def test_among_people_a_bot_points_and_waits_before_it_flips(level):
    game, partner = Staged().walk("stegosaurus", 1), bot(level)
    asking = partner.decide(game.sight(people=[1]))
    assert (asking.move, asking.live["kind"]) == (None, "point")
    flipping = partner.decide(game.sight(people=[1], live=[point(0, asking.live["fern"])]))
    assert (flipping.move["fern"], flipping.delay) == (asking.live["fern"], ASKING_MS)


def test_a_bot_flips_the_fern_that_a_person_last_pointed_at():
    live = [point(1, 5), point(1, T_REX), point(0, 7), point(1, 99), point(1, [2]), point(1, True)]
    sight = Staged().walk("stegosaurus", 1).sight(people=[1], live=live)
    assert bot().decide(sight).move == {"do": "flip", "fern": T_REX}


@pytest.mark.parametrize("seen", [True, False])
@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_leaves_the_winning_flip_to_a_person(level, seen):
    game = Staged().rescue_two().walk("brachiosaurus", 1).flip(BRACHIOSAURUS if seen else ROCK)
    sight = game.walk("brachiosaurus", 1).sight(people=[0])
    assert BRACHIOSAURUS not in {bot(level, n).decide(sight).live["fern"] for n in range(50)}


def test_alone_a_bot_makes_the_winning_walk_of_a_beginner_game_at_once():
    game = Staged(level="beginner").rescue_two().walk("brachiosaurus", 1).flip(BRACHIOSAURUS)
    assert bot().decide(game.roll(1).sight()).move["direction"] == 1


def test_a_bot_points_out_a_rescue_once_after_the_person_has_had_time_to_think():
    game = Staged().walk("stegosaurus", 1).flip(STEGOSAURUS).walk("stegosaurus", 1)
    helping = bot().decide(game.sight(0, people=[1]))
    assert (helping.live["fern"], helping.delay > 5000) == (STEGOSAURUS, True)
    assert bot().decide(game.sight(0, people=[1], live=[point(0, STEGOSAURUS)])) is None


def test_the_coach_points_at_a_fern_that_nobody_has_tried_where_a_mover_stands():
    game = Staged().walk("stegosaurus", 2).flip(ROCK).walk("stegosaurus", 1).flip(BONES)
    assert KIT.coach(game.walk("triceratops", -2).sight(), {})["fern"] in (STEGOSAURUS, T_REX)


def test_the_coach_leads_a_mover_to_a_face_up_dinosaur():
    game = Staged(level="beginner").rescue_two().walk("brachiosaurus", 1).flip(BRACHIOSAURUS)
    nudge = KIT.coach(game.roll(3).sight(), {})
    assert (nudge["dinosaur"], nudge["space"]) == ("brachiosaurus", 16)


def test_no_hint_depends_on_a_token_that_has_been_covered_again():
    def hints(tokens):
        game, given = Staged(tokens=tokens), []
        for turn, fern in enumerate(fern for fern in range(12) if fern != T_REX):
            given.append(KIT.coach(game.roll(1).sight(), {}))
            game.play(do="move", dinosaur="stegosaurus", direction=-1 if turn % 2 else 1)
            given.append(KIT.coach(game.sight(), {}))
            game.flip(fern)
        return given

    others = [token for token in TOKENS if token != "t-rex"]
    for seed in range(10):
        tokens = Random(seed).sample(others, len(others))
        tokens.insert(T_REX, "t-rex")
        assert hints(tokens) == hints(TOKENS)


def test_the_coach_refuses_a_question_that_it_does_not_know():
    with pytest.raises(IllegalMove, match="empty question"):
        KIT.coach(Staged().sight(), {"fern": 3})


def test_feats_go_to_the_seat_that_did_them():
    game = Staged().rescue_two().walk("brachiosaurus", 1).flip(BRACHIOSAURUS)
    game.walk("brachiosaurus", 1).flip(BRACHIOSAURUS)
    feats = {(feat.seat, feat.title): feat.count for feat in KIT.feats(game.match.events, 2)}
    assert feats == {
        (0, "Trail Guide"): 3,
        (0, "Fern Explorer"): 2,
        (0, "Dinosaur Spotter"): 2,
        (0, "Dinosaur Rescuer"): 1,
        (1, "Trail Guide"): 3,
        (1, "Fern Explorer"): 1,
        (1, "Dinosaur Spotter"): 1,
        (1, "Dinosaur Rescuer"): 2,
        (1, "Marvellous Memory"): 1,
        (1, "Hero of the Island"): 1,
    }


def test_every_seat_earns_a_feat_even_if_its_turn_never_came():
    game = Staged(players=8)
    for _ in range(5):
        game.roll("volcano")
    titles = [feat.title for feat in KIT.feats(game.match.events, 8)]
    assert titles == ["Volcano Builder"] * 5 + ["Loyal Lookout"] * 3
