"""The example game, installed from its wheel, in a browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.packages import install_pig, python_path
from tests.support.pages import a_move, assert_accessible, assert_no_scrolling, ending_of
from tests.support.server import Server
from tests.support.shell import button, choose_setting

SIZES = [(320, 568), (360, 640), (568, 320), (844, 390), (768, 1024), (1024, 768), (1920, 1080)]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pig")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", python_path(install_pig(folder)))
        running = Server(folder).start()
    yield running
    running.kill()


def control(page, name):
    return button(page.locator(".pig"), name)


def test_it_is_on_the_home_page_and_is_played_to_its_end(devices):
    page = devices.open()
    button(page, "Play here: Pig").click()
    expect(page.locator(".scene-sky img")).to_be_visible()
    expect(page.locator(".lobby-poster img")).to_have_attribute("src", re.compile("pig/web/cover"))
    choose_setting(page, "25 apples")
    button(page, "Start").click()
    roll, keep = control(page, "Roll"), control(page, "Keep")
    expect(roll).to_be_enabled()
    assert_accessible(page)
    while roll.is_enabled():
        with a_move(page):
            if page.locator(".pig-thing b").filter(has_text=re.compile(r"\d\d")).count():
                keep.click()
            else:
                page.keyboard.press("Space")
    expect(ending_of(page)).to_contain_text("was first to the finish")


def test_enter_works_the_focused_button_and_otherwise_keeps(server, devices):
    room = server.create_room("pig", seats=[{"name": "Ada"}, {"name": "Bo"}])
    page = devices.open_room(room, room.keys, calm=False)
    while not control(page, "Keep").is_enabled():
        with a_move(page):
            control(page, "Roll").press("Enter")
    with a_move(page):
        control(page, "Roll").blur()
        page.keyboard.press("Enter")
    expect(page.locator(".pig-sign strong").filter(has_not_text="0")).to_have_count(1)


def test_its_help_has_pictures_and_rules(devices):
    page = devices.open()
    button(page, "How to play Pig").click()
    for _ in range(3):
        button(page, "Next").click()
    expect(page.get_by_role("dialog")).to_contain_text("The first pig to reach the finish wins!")
    expect(page.get_by_role("dialog")).to_contain_text("A 1 is the mud.")


def test_six_long_names_fit_every_screen(server, devices):
    devices.expect_words("Maximiliana")
    room = server.create_room("pig", seats=[{"name": f"Maximiliana {n}"} for n in range(6)])
    page = devices.open_room(room, room.keys)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        for part in page.locator(".pig-sign, .pig-runner, .pig-finish, .pig button").all():
            expect(part).to_be_in_viewport(ratio=0.99)
        assert_no_scrolling(page)
        assert min(control(page, "Keep").bounding_box()[side] for side in ("width", "height")) >= 44
