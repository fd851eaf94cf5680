"""A box's look is on the board from the first picture, and no other look is fetched."""

import json

import pytest
from playwright.sync_api import expect

from narrow_escape import new_game
from tests.support import idol

FETCHED = """performance.getEntriesByType("resource")
    .flatMap(({ name }) => name.match(/looks\\/(\\w+)\\.js/)?.[1] ?? [])"""


@pytest.mark.parametrize(
    ("name", "box", "sign"),
    [
        ("temple-run", "glacier", '.tr-game[style*="#131f52"]'),
        ("dinosaur-escape", "swamp", '#dino-sea [stop-color="#2c7a70"]'),
        ("throw-me-the-idol", "cavern", '.idol-race[style*="#1d1440"]'),
    ],
)
@pytest.mark.sample(1)
def test_a_game_shows_its_box_s_look_and_fetches_no_other(server, devices, name, box, sign):
    game = new_game(name, players=2, seed=1, box=box)
    if name == idol.NAME:
        idol.start_race(game)
    room = server.plant(game.record())
    page = devices.open_room(room, keys=room.keys)
    assert page.locator(sign).count() == 1
    assert set(page.evaluate(FETCHED)) == {"index", "classic", box}


def test_a_replay_shows_the_look_of_its_record(devices, tmp_path):
    record = tmp_path / "game.json"
    record.write_text(json.dumps(new_game("temple-run", players=2, box="midnight").record()))
    page = devices.open("replay")
    page.locator("input[type=file]").set_input_files(record)
    expect(page.locator('.tr-game[style*="#060a26"]')).to_be_visible()
