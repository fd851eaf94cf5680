from random import Random

import pytest

from narrow_escape import SetupError, new_game
from narrow_escape.core.components import read_components
from narrow_escape.games.dinosaur_escape import KIT

DINOSAURS = '"stegosaurus", "triceratops", "brachiosaurus"'
FOUR_FERNS = 'ferns = ["forest", "forest", "canyon", "canyon"]\n'
NINE_IN_THE_FOREST = ", ".join(['"forest"'] * 9 + ['"canyon"'] * 3)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("die = [1, 2, 3]", 'die: it needs at least one number and one "volcano"'),
        ('hard_die = ["volcano", "volcano"]', "hard_die: it needs at least one number"),
        ('die = [0, "volcano"]', "die, item 1"),
        ('die = [13, "volcano"]', "die, item 1"),
        ('die = [1, "vulcano"]', "die, item 2"),
        ('die = [6, "volcano"]', "die: its numbers never lead from space 0 to the canyon"),
        ("volcano_pieces = 0", "volcano_pieces"),
        ("volcano_pieces = 13", "volcano_pieces"),
        ("volcano_peices = 4", "did you mean 'volcano_pieces'"),
        ("starts = [0, 6]", "starts"),
        ("starts = [0, 6, 6]", "starts: a space is listed twice"),
        ("starts = [0, 6, 18]", "starts: 18 is off the path, which ends at 17"),
        ('path = ["desert", "forest"]', "path"),
        (f"path = {['forest', 'canyon'] * 9}", "path: it has no mountains space"),
        ('ferns = ["desert", "forest", "forest", "forest"]', "ferns, item 1"),
        (f"ferns = [{NINE_IN_THE_FOREST}]", "ferns: 9 lie in the forest, and 8 fit at most"),
        (f'tokens = [{DINOSAURS}, "t-rex"]', "tokens: there are 4 tokens for 12 ferns"),
        (f'{FOUR_FERNS}tokens = [{DINOSAURS}, "rock"]', "'t-rex' must be there exactly once"),
        (
            f'ferns = {["forest"] * 5}\ntokens = [{DINOSAURS}, "t-rex", "gone"]',
            "'gone' cannot be a token's name",
        ),
    ],
)
def test_a_bad_set_is_refused_with_its_key_and_its_fault(text, message):
    with pytest.raises(SetupError) as refusal:
        read_components(KIT.rules, text.encode())
    assert message in str(refusal.value)


def test_a_box_of_ones_own_is_played_by_its_own_numbers(tmp_path):
    file = tmp_path / "box.toml"
    file.write_text(f'{FOUR_FERNS}tokens = [{DINOSAURS}, " T-Rex"]\nvolcano_pieces = 1')
    game, random = new_game("dinosaur-escape", players=1, seed=2, components=file), Random(0)
    while game.winners is None:
        game.play(0, random.choice(game.legal_moves(0)))
    assert (len(game.view(None)["ferns"]), game.view(None)["volcano"]) == (4, 1)
