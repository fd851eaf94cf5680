"""Skipping the bots' finish, and a home page whose games are always in sight."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.layout import assert_laid_out
from tests.support.pages import assert_accessible, ending_of, giving_keys
from tests.support.shell import GAME, TITLE, button, race_without_seat_0

PHONES = [(320, 568), (568, 320), (844, 390)]


@pytest.mark.one_device(always=True)
def test_one_tap_skips_the_bots_finish(server, devices):
    room = server.plant(race_without_seat_0().record(), seats=[{}, *[{"bot": "easy"}] * 2])
    page = devices.open_room(room, [room.host_key, room.keys[0]], size=PHONE)
    skip = button(page, "Skip to the end")
    skip.wait_for()
    assert_laid_out(page, PHONES[:2])
    skip.click()
    expect(ending_of(page)).to_contain_text("wins")
    expect(page.locator(".status-row")).to_have_count(0)


@pytest.mark.one_device
def test_rooms_never_bury_the_games_and_are_put_away_with_an_undo(server, devices):
    rooms = [server.create_room(GAME, players=4) for _ in range(3)]
    page = devices.open(script=giving_keys({room.code: [room.host_key] for room in rooms}))
    tiles = page.get_by_role("link", name="Carry on")
    expect(tiles).to_have_count(3)
    for width, height in [*PHONES, (1024, 768)]:
        page.set_viewport_size({"width": width, "height": height})
        expect(tiles.first).to_be_in_viewport(ratio=1)
        expect(button(page, "Play here").first).to_be_in_viewport(ratio=1)
    assert_laid_out(page, PHONES)
    assert_accessible(page)

    address = tiles.first.evaluate("(tile) => tile.href")
    button(page, f"Put away: {TITLE}").first.press("Enter")
    expect(tiles).to_have_count(2)
    expect(button(page, "Undo")).to_be_focused()
    page.keyboard.press("Enter")
    expect(tiles).to_have_count(3)

    button(page, f"Put away: {TITLE}").first.dblclick()
    page.reload()
    expect(tiles).to_have_count(2)
    page.goto(address)
    page.locator(".table[data-version]").wait_for()
    page.goto(devices.address(""))
    expect(tiles).to_have_count(3)
