"""Choosing a box in the lobby."""

import pytest
from playwright.sync_api import expect

from narrow_escape.core.boxes import stored_figures
from narrow_escape.games import KITS
from tests.support.browser import PHONE
from tests.support.pages import assert_accessible
from tests.support.shell import GAME, button


def cover(page, title):
    return button(page.get_by_role("dialog", name="Pick a box"), title)


@pytest.mark.one_device
def test_temple_run_opens_with_the_quick_box_and_then_with_the_one_last_picked(devices):
    page = devices.open(size=PHONE)
    button(page, "Play here: Temple Run").click()
    button(page, "Box: Quick Dash").click()
    cover(page, "The Long Chase").click()
    expect(cover(page, "The Long Chase")).to_have_attribute("aria-pressed", "true")
    assert_accessible(page)

    page.goto(devices.address(""))
    minutes = stored_figures(KITS["temple-run"].rules)["classic"].minutes
    expect(page.locator('.box[data-game="temple-run"]')).to_contain_text(f"{minutes} min")
    button(page, "Play here: Temple Run").click()
    expect(button(page, "Box: The Long Chase")).to_be_visible()


def test_a_guest_sees_the_hosts_choice_and_the_familys_box_is_on_the_shelf(server, devices):
    devices.expect_words("Maze.toml")
    room = server.create_room(GAME, start=False, players=2)
    host = devices.open_room(room, [room.host_key])
    guest = devices.open_room(room, room.keys[:1], size=PHONE)
    button(host, "Settings").click()
    button(host, "Use our own box").click()
    file = {"name": "Maze.toml", "mimeType": "text/plain", "buffer": b"volcano_pieces = 9"}
    host.locator("input[type=file]").set_input_files(file)
    button(guest, "Box: Maze").click()
    expect(cover(guest, "The Swamp")).to_be_disabled()

    host.reload()
    button(host, "Box: Maze").click()
    for title in ("The Swamp", "Maze"):
        cover(host, title).click()
        for page in (host, guest):
            expect(cover(page, title)).to_have_attribute("aria-pressed", "true")
    expect(host.locator(".shelved[aria-pressed]")).to_have_count(5)
