import pytest

from narrow_escape.games import KITS
from tests.support.pages import first_visit_bytes


@pytest.mark.parametrize("title", [kit.title for kit in KITS.values()])
def test_the_first_visit_to_a_game_transfers_under_300_kb(devices, title):
    assert 50_000 < first_visit_bytes(devices, title) < 300_000
