"""What was once out of sight. `tests/sweeps/test_layouts.py` looks at every other screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, TV
from tests.support.layout import assert_laid_out, layout_faults
from tests.support.pages import Devices, prompt_of
from tests.sweeps.layout_visit import LONG_NAMES
from tests.sweeps.scenes import OWN_CARD, SCENES

FOUR = [{"name": name} for name in LONG_NAMES[:4]]
SMALL = [(320, 568), (568, 320), (844, 390)]
_NOTE_BEATS = """{
    const later = setTimeout;
    window.beats = [];
    window.setTimeout = (act, delay) => {
        const note = () => beats.push([document.querySelector(".dare-beat")?.textContent, delay]);
        if (new Error().stack.includes("Pace.hold")) queueMicrotask(note);
        return later(act, delay);
    };
}"""


@pytest.fixture
def open_scene(browser, server):
    """In plain English, whose lines break where a player's would."""
    devices = Devices(browser, server)

    def open_(name, seats=FOUR, **device):
        room = SCENES[name].plant(server, players=len(seats), seats=seats, late=True)
        return devices.open_room(room, [room.host_key, *room.keys], **{"size": PHONE} | device)

    yield open_
    devices.close()
    devices.check()


def test_the_bar_cuts_long_names_short_only_where_it_must_and_keeps_its_words(open_scene):
    page = open_scene("card/blind-passage/set", size=TV)
    expect(prompt_of(page)).to_contain_text(LONG_NAMES[2])
    task = prompt_of(page).text_content().rpartition(", ")[2]
    page.set_viewport_size({"width": 320, "height": 568})
    expect(prompt_of(page)).to_contain_text(re.compile(r"Hubertblain\w*…"))
    expect(prompt_of(page)).to_contain_text(task)
    assert layout_faults(page, ".bar") == []
    assert page.locator(".bar").bounding_box()["height"] == pytest.approx(60, abs=1)


def test_the_bar_keeps_its_words_at_200_percent_whether_text_or_page_is_enlarged(open_scene):
    page = open_scene("card/idol-balance/brief", seats=[{}, {}])
    expect(prompt_of(page)).to_contain_text("The longer hold wins.")
    for text, width, height in (("200%", 320, 568), ("200%", 360, 640), ("100%", 180, 320)):
        page.evaluate("(size) => { document.documentElement.style.fontSize = size; }", text)
        page.set_viewport_size({"width": width, "height": height})
        assert layout_faults(page, ".bar") == []
        assert prompt_of(page).bounding_box()["width"] > width / 2


def test_blind_passages_go_is_whole_on_small_phones(open_scene):
    page = open_scene("card/blind-passage/set")
    page.get_by_role("button", name="Go!").wait_for()
    assert_laid_out(page, SMALL)


def test_the_longest_own_card_and_its_timer_fit_small_phones(open_scene):
    page = open_scene("living-room/own-card")
    expect(page.get_by_role("group", name="Rules")).to_contain_text(OWN_CARD["rules"])
    assert_laid_out(page, SMALL)
    page.get_by_role("button", name="Timer").press("Enter")
    assert_laid_out(page, SMALL)


def test_with_reduced_motion_a_duel_is_counted_in_at_full_length(open_scene):
    page = open_scene("card/quick-draw/set", seats=[{}, {}], reads=True, script=_NOTE_BEATS)
    page.get_by_role("button", name="Go!").press("Enter")
    page.get_by_role("application").first.wait_for()
    assert page.evaluate("beats")[:3] == [["3", 600], ["2", 600], ["1", 600]]


def test_forced_colours_keep_the_glow_and_a_dark_theme_changes_no_pixel(open_scene):
    page = open_scene("card/whip-swing/set", seats=[{}, {}])
    go = page.get_by_role("button", name="Go!")
    go.wait_for()
    assert layout_faults(page) == []
    light = page.screenshot()
    page.emulate_media(color_scheme="dark")
    emulation = page.context.new_cdp_session(page)
    emulation.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert page.screenshot() == light
    page.emulate_media(forced_colors="active")
    assert go.evaluate("(go) => getComputedStyle(go, '::after').outlineStyle") == "dashed"
