import pytest

from narrow_escape.games import KITS
from tests.support.pages import first_visit_bytes
from tests.support.wording import longest_language


@pytest.mark.parametrize("game", KITS)
def test_the_first_visit_to_a_game_transfers_under_300_kb_in_the_longest_language(devices, game):
    assert 50_000 < first_visit_bytes(devices, game, longest_language()) < 300_000
