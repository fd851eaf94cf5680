"""Rules that explain themselves, and help for someone who has passed the lesson by."""

import pytest
from playwright.sync_api import expect

from tests.support import idol
from tests.support.browser import PHONE, TV
from tests.support.layout import assert_laid_out
from tests.support.newcomers import (
    IMPATIENT,
    NAMES,
    SEASONED,
    follow_the_hand,
    one_move_short_of,
    pass_tips,
    people,
    tip_of,
)
from tests.support.pages import assert_accessible, prompt_of
from tests.support.shell import GAME, button
from tests.support.valley_page import BRISK

TEMPLE = "temple-run"
DEAF_AFTER_A_TIP = """window.WebSocket = class extends WebSocket {
  set onmessage(hear) {
    super.onmessage = hear && ((event) =>
      (document.querySelector(".tip") && event.data.includes('"type":"state"')) || hear(event));
  }
};"""
pytestmark = pytest.mark.usefixtures("names")


@pytest.fixture
def names(devices):
    devices.expect_words(*NAMES)


def expect_status(page, status):
    expect(page.locator(".table")).to_have_attribute("data-status", status)


def test_the_t_rex_explains_itself_on_the_tv_and_the_phone_and_never_again(server, devices):
    record, flip = one_move_short_of(GAME, "regroup")
    room = server.plant(record, seats=people())
    tv = devices.open_room(room, [room.host_key], size=TV)
    phone = devices.open_room(room, room.keys[:1], size=PHONE)
    phone.locator(f'[data-fern="{flip["fern"]}"]').click(force=True)
    expect(tip_of(tv, "t_rex")).to_contain_text("back to the footprints")
    expect(button(tv, "Got it")).to_have_count(0)
    expect(tv.locator(".bar-prompt > .icon")).to_be_hidden()
    pass_tips(phone, "t_rex")
    for screen in (tv, phone):
        expect_status(screen, "playing")

    again = server.plant(record, seats=people())
    phone.evaluate(
        """(pass) => localStorage.setItem("narrow-escape:rooms", JSON.stringify([pass]))""",
        {"code": again.code, "keys": again.keys[:1]},
    )
    phone.goto(devices.address(f"r/{again.code}"))
    phone.locator(f'.dino-next[data-fern="{flip["fern"]}"]').click(force=True)
    expect(prompt_of(phone)).to_contain_text("Tap some footprints")
    with server.connect(again.code, again.host_key) as host:
        assert (host.state["status"], host.view["phase"]) == ("playing", "regroup")


@pytest.mark.one_device
def test_a_newcomers_first_timed_turn_is_explained_and_is_not_lost(server, devices):
    page = devices.open()
    button(page, "Play here: Temple Run").click()
    button(page, "Start").click()
    page.locator(".tr-idol[aria-disabled=false]").click()
    pass_tips(page, "fuse")
    # Nobody taps, and this page's timers run early, so that a slow machine is not late.
    page.evaluate(
        """() => {
            const wait = setTimeout;
            window.setTimeout = (work, ms, ...rest) => wait(work, ms > 7000 ? 50 : ms, ...rest);
        }"""
    )
    expect(page.get_by_role("log").filter(has_text="Just in time!")).to_be_attached()
    expect(page.locator(".tr-player")).to_contain_text("Frog")


def test_the_race_is_explained_before_it_begins_and_a_hand_lays_the_first_card(server, devices):
    room = server.create_room(idol.NAME, seats=people())
    page = devices.open_room(room, room.keys[:1], size=PHONE, script=IMPATIENT)
    with server.connect(room.code, room.keys[1]) as ben:
        pass_tips(page, "race", "laying")
        page.locator(".idol-ready[data-pointed]").click()
        ben.until(lambda state: state["view"]["teams"][0]["ready"])
        ben.move(1, {"do": "ready"})
        follow_the_hand(page, until=".idol-laid ~ .idol-laid")
        ben.until(lambda state: len(state["view"]["teams"][0]["path"]) > 1)


@pytest.mark.parametrize(("name", "phase"), [(GAME, "flip"), (TEMPLE, "rolling")])
def test_a_hand_leads_a_newcomer_who_hesitates_to_the_end_of_the_turn(server, devices, name, phase):
    record, _ = one_move_short_of(name, phase, **({"level": "off"} if name == TEMPLE else {}))
    room = server.plant(record, seats=people())
    page = devices.open_room(room, room.keys[:1], script=SEASONED + IMPATIENT + BRISK)
    follow_the_hand(page, until=".bar-absence:not([hidden])")
    expect(page.locator(".bar-absence")).to_contain_text("Ben")
    expect(page.locator(".hand-arm:visible")).to_have_count(0)


def test_a_tip_fits_every_screen(server, devices):
    room = server.create_room(idol.NAME, seats=people())
    page = devices.open_room(room, room.keys, script=DEAF_AFTER_A_TIP)
    tip_of(page, "race").wait_for()
    assert_accessible(page)
    assert_laid_out(page)
