import json
from collections import Counter

import pytest

from narrow_escape import IllegalMove, SetupError, new_game
from narrow_escape.core.plain import plain
from narrow_escape.games import new_match
from narrow_escape.games.dinosaur_escape import KIT
from tests.support.valley import (
    BRACHIOSAURUS,
    ROCK,
    STEGOSAURUS,
    T_REX,
    TOKENS,
    TRICERATOPS,
    Staged,
)


def test_the_movers_start_on_the_footprints_with_every_fern_covered():
    view = new_game("dinosaur-escape", players=2).view(None)
    assert view["movers"] == {"stegosaurus": 0, "triceratops": 6, "brachiosaurus": 12}
    assert view["ferns"] == ["covered"] * 12
    assert (view["volcano"], view["die"], view["revealed"]) == (0, None, None)


def test_the_tokens_are_shuffled_under_the_ferns():
    deals = [new_match("dinosaur-escape", players=1, seed=seed).state.tokens for seed in range(200)]
    assert all(Counter(deal) == Counter(TOKENS) for deal in deals)
    assert {deal.index("t-rex") for deal in deals} == set(range(12))


@pytest.mark.parametrize("players", [0, 9])
def test_it_takes_one_to_eight_players(players):
    with pytest.raises(SetupError, match="1 to 8 players"):
        new_game("dinosaur-escape", players=players)


def test_seat_0_goes_first_and_turns_go_round():
    game, turns = Staged(players=3), []
    for _ in range(4):
        turns.append(game.view["turn"])
        game.walk("stegosaurus", 1).flip(ROCK)
    assert turns == [0, 1, 2, 0]


def test_only_the_player_whose_turn_it_is_may_act():
    game = new_game("dinosaur-escape", players=2)
    assert game.legal_moves(1) == []
    with pytest.raises(IllegalMove, match="seat 0's turn"):
        game.play(1, {"do": "roll"})


def test_a_turn_is_a_roll_then_a_move_then_a_flip():
    game = Staged()
    with pytest.raises(IllegalMove, match="roll the die"):
        game.flip(ROCK)
    with pytest.raises(IllegalMove, match="move a dinosaur"):
        game.roll(1).flip(ROCK)
    with pytest.raises(IllegalMove, match="flip a fern"):
        game.play(do="move", dinosaur="stegosaurus", direction=1).play(do="roll")


def test_anyone_may_move_any_dinosaur_either_way():
    moves = {(move["dinosaur"], move["direction"]) for move in Staged().roll(2).legal}
    assert moves == {(name, way) for name in Staged().view["movers"] for way in (1, -1)}


@pytest.mark.parametrize(("spaces", "lands"), [(1, 7), (4, 10), (-3, 3)])
def test_a_dinosaur_moves_exactly_the_number_rolled(spaces, lands):
    assert Staged().walk("triceratops", spaces).view["movers"]["triceratops"] == lands


def test_the_path_is_a_loop():
    game = Staged().walk("stegosaurus", -2)
    assert game.match.events[-1].spaces == (17, 16)
    assert game.flip(ROCK).walk("stegosaurus", 3).view["movers"]["stegosaurus"] == 1


def test_movers_may_share_a_space():
    movers = Staged().walk("stegosaurus", 3).flip(ROCK).walk("triceratops", -3).view["movers"]
    assert movers["stegosaurus"] == movers["triceratops"] == 3


def test_any_fern_on_the_board_may_be_flipped():
    assert [move["fern"] for move in Staged().walk("stegosaurus", 1).legal] == list(range(12))


def test_a_flipped_token_is_visible_until_the_next_roll_and_then_nothing_shows_it():
    game = Staged().walk("stegosaurus", 1).flip(ROCK)
    assert game.view["revealed"] == {"fern": ROCK, "token": "rock"}
    assert game.view["ferns"][ROCK] == "rock"
    assert "rock" not in json.dumps(game.roll(1).view)


def test_a_dinosaur_escapes_when_its_mover_is_in_the_same_habitat():
    view = Staged().walk("stegosaurus", 2).flip(STEGOSAURUS).view
    assert view["movers"]["stegosaurus"] is None
    assert view["ferns"][STEGOSAURUS] == "gone"


def test_a_dinosaur_is_covered_again_when_its_mover_is_in_another_habitat():
    view = Staged().walk("stegosaurus", -2).flip(STEGOSAURUS).roll(1).view
    assert view["movers"]["stegosaurus"] == 16
    assert view["ferns"][STEGOSAURUS] == "covered"


def test_only_the_mover_of_the_same_species_can_help():
    view = Staged().walk("triceratops", -1).flip(STEGOSAURUS).view
    assert None not in view["movers"].values()


def test_a_desert_is_no_habitat():
    assert Staged().walk("stegosaurus", 1).flip(STEGOSAURUS).view["movers"]["stegosaurus"] == 1


def test_a_dinosaur_found_too_early_must_be_flipped_again():
    game = Staged().walk("stegosaurus", 1).flip(STEGOSAURUS).walk("stegosaurus", 1)
    assert game.view["movers"]["stegosaurus"] == 2
    assert game.flip(STEGOSAURUS).view["movers"]["stegosaurus"] is None


def test_an_escaped_dinosaurs_mover_and_token_leave_the_board():
    game = Staged().walk("stegosaurus", 2).flip(STEGOSAURUS).roll(1)
    with pytest.raises(IllegalMove, match="already escaped"):
        game.play(do="move", dinosaur="stegosaurus", direction=1)
    with pytest.raises(IllegalMove, match="no covered fern"):
        game.play(do="move", dinosaur="triceratops", direction=1).flip(STEGOSAURUS)


def test_whoever_flips_the_t_rex_sends_each_mover_to_any_start_space():
    game = Staged().walk("stegosaurus", 3).flip(T_REX)
    assert (game.view["phase"], game.view["turn"], len(game.legal)) == ("regroup", 0, 6)
    spaces = {"stegosaurus": 12, "triceratops": 0, "brachiosaurus": 6}
    view = game.regroup(**spaces).view
    assert (view["movers"], view["turn"]) == (spaces, 1)


@pytest.mark.parametrize(
    ("spaces", "reason"),
    [
        ({"triceratops": 0, "brachiosaurus": 0}, "cannot share"),
        ({"triceratops": 0, "brachiosaurus": 5}, "start spaces are"),
        ({"triceratops": 0}, "exactly these"),
        ({"triceratops": 0, "brachiosaurus": 6, "stegosaurus": 12}, "exactly these"),
    ],
)
def test_each_mover_in_play_gets_a_start_space_of_its_own(spaces, reason):
    game = Staged().walk("stegosaurus", 2).flip(STEGOSAURUS).walk("triceratops", 1).flip(T_REX)
    with pytest.raises(IllegalMove, match=reason):
        game.regroup(**spaces)


def test_the_t_rex_is_covered_again_and_can_strike_twice():
    game = Staged().rescue_two().walk("brachiosaurus", 1).flip(T_REX).regroup(brachiosaurus=0)
    assert game.walk("brachiosaurus", 1).view["ferns"][T_REX] == "covered"
    assert game.flip(T_REX).view["phase"] == "regroup"


def test_a_volcano_adds_a_piece_and_ends_the_turn_with_no_flip():
    view = Staged().roll("volcano").view
    assert (view["volcano"], view["phase"], view["turn"]) == (1, "roll", 1)


def test_everyone_loses_when_the_fifth_piece_is_placed():
    game = Staged().rescue_two()
    assert [game.roll("volcano").view["winners"] for _ in range(5)] == [None] * 4 + [[]]
    assert (game.view["phase"], game.legal) == ("over", [])


def test_everyone_wins_when_the_third_dinosaur_escapes():
    view = Staged(players=4).rescue_two().walk("brachiosaurus", 2).flip(BRACHIOSAURUS).view
    assert (view["phase"], view["winners"]) == ("over", [0, 1, 2, 3])


def test_a_walk_or_a_regrouping_can_be_undone_but_not_a_roll_or_a_flip():
    game = Staged().rescue_two().walk("brachiosaurus", 1).flip(T_REX).regroup(brachiosaurus=0)
    undoable = {plain(step.move)["do"]: KIT.rules.can_undo(step.move) for step in game.match.steps}
    assert undoable == {"roll": False, "move": True, "flip": False, "regroup": True}


def test_beginner_tokens_stay_face_up_and_cannot_be_flipped_again():
    game = Staged(level="beginner").walk("stegosaurus", 1).flip(ROCK).walk("triceratops", 1)
    assert game.view["ferns"][ROCK] == "rock"
    with pytest.raises(IllegalMove, match="no covered fern"):
        game.flip(ROCK)


def test_the_beginner_t_rex_strikes_once():
    game = Staged(level="beginner").rescue_two().walk("brachiosaurus", 1).flip(T_REX)
    game.regroup(brachiosaurus=0).walk("brachiosaurus", 1)
    assert {"do": "flip", "fern": T_REX} not in game.legal


def test_a_face_up_dinosaur_escapes_as_its_mover_arrives_and_the_flip_still_follows():
    game = Staged(level="beginner").walk("stegosaurus", 1).flip(TRICERATOPS).walk("triceratops", 2)
    assert game.view["movers"]["triceratops"] is None
    assert (game.view["phase"], game.view["turn"]) == ("flip", 1)


def test_passing_through_a_habitat_rescues_nobody():
    game = Staged(level="beginner").walk("triceratops", 1).flip(TRICERATOPS)
    game.match.state.faces = (5, "volcano")
    assert game.walk("triceratops", 5).view["movers"]["triceratops"] == 12


def test_a_beginner_game_can_be_won_by_a_move():
    game = Staged(level="beginner").rescue_two().walk("brachiosaurus", 1).flip(BRACHIOSAURUS)
    assert game.walk("brachiosaurus", 1).view["winners"] == [0, 1]


def test_with_no_covered_fern_left_a_beginner_turn_ends_after_the_move():
    game = Staged(level="beginner")
    for fern in range(12):
        game.walk("stegosaurus", -1 if game.view["movers"]["stegosaurus"] else 1).flip(fern)
        if fern == T_REX:
            game.regroup(stegosaurus=0, triceratops=6, brachiosaurus=12)
    view = game.walk("triceratops", 1).view
    assert (view["phase"], view["turn"]) == ("roll", 1)


@pytest.mark.parametrize(("level", "chance"), [("standard", 1 / 6), ("hard", 2 / 6)])
def test_the_hard_level_rolls_the_hard_die(level, chance):
    volcanoes = 0
    for seed in range(1000):
        game = new_game("dinosaur-escape", players=1, seed=seed, options={"level": level})
        game.play(0, {"do": "roll"})
        volcanoes += game.view(None)["volcano"]
    assert volcanoes / 1000 == pytest.approx(chance, abs=0.04)
