"""What follows a card that was played by itself."""

import pytest

from narrow_escape.core.game import Game
from tests.support.contest import arcade, play

GAME = "throw-me-the-idol"


@pytest.mark.parametrize(
    ("request_type", "fields", "phase"),
    [("next", {"game": GAME}, "ready"), ("rematch", {}, "challenge")],
)
def test_after_an_arcade_card_next_game_is_the_whole_game_and_a_rematch_the_card(
    server, request_type, fields, phase
):
    match = arcade("the-swap", challenges="living-room")
    play(match, 0, "report", scores=[2, 1])
    room = server.plant(Game(match).record())
    with server.connect(room.code, room.host_key) as host:
        host.do(request_type, **fields)
        assert host.view["phase"] == phase
