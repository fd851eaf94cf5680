"""What the Temple Race shows: its symbols, its goal, its runners, and what box rules keep back."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, TV
from tests.support.idol import NAME, best_move, explore, idol, race_until, start_race
from tests.support.idol_page import Side, middle
from tests.support.layout import SIZES, layout_faults
from tests.support.pages import a_move, prompt_of, wait_until_drawn
from tests.support.pseudo_locale import unmarked

_SMALLEST = """(all) => Math.min(...all.map((each) => {
    const { width, height } = each.getBBox();
    const { a, b } = each.getScreenCTM();
    return Math.max(width, height) * Math.hypot(a, b);
}))"""


def nearly_there(game, number):
    assert race_until(game, lambda view: view["teams"][number]["distance"] <= 4, number)
    return game


@pytest.mark.parametrize("taken_back", [0, 3])
def test_symbols_in_the_row_are_24_px_on_a_phone_that_plays_one_team(server, devices, taken_back):
    game = start_race(idol())
    for _ in range(taken_back):
        explore(game)
    for _ in range(taken_back):
        game.play(0, {"do": "take_back"})
    room = server.plant(game.record())
    page = devices.open_room(room, [room.host_key, room.keys[0]], size=PHONE)
    symbols = page.locator(".idol-slot .idol-symbol")
    expect(symbols).to_have_count(6 * (3 + taken_back))
    assert symbols.evaluate_all(_SMALLEST) >= 24


@pytest.mark.parametrize("teams", [0, 1, 2], ids=["watching", "one team", "two teams"])
@pytest.mark.sample(1)
def test_the_idol_and_both_explorers_are_in_sight_at_every_size(server, devices, teams):
    game = start_race(idol())
    explore(game)
    room = server.plant(game.record(), seats=[{"helps": {NAME: {"coach": True}}}] * 2)
    with server.connect(room.code, *room.keys[teams:]):
        page = devices.open_room(room, [room.host_key, *room.keys[:teams]], touch=True)
        page.keyboard.press("1")
        wanted = ".idol-goal, .idol-climber .face" if teams else ".idol-runner .face"
        expect(page.locator(wanted)).to_have_count(3 * teams or 2)
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            assert not layout_faults(page), (width, height)
            for each in page.locator(wanted).all():
                expect(each).to_be_in_viewport(ratio=0.9)
            for each in [] if teams else page.locator(".idol-prize svg").all():
                expect(each).to_be_in_viewport(ratio=0.45)


def test_a_match_opens_its_door_and_the_explorer_runs_to_it(server, devices):
    game = start_race(idol())
    room = server.plant(game.record())
    page = devices.open_room(room, room.keys[:1], size=PHONE)
    doors = page.locator(".idol-joint")
    expect(doors).to_have_count(0)
    with a_move(page):
        Side(page, 0).drag(best_move(game.view(None), 0))
    runner = page.locator(".idol-runner").bounding_box()
    assert middle(doors.first) == pytest.approx({"x": runner["x"], "y": runner["y"]}, abs=2)


def test_box_rules_light_no_door_and_fade_no_doorway(server, devices):
    counts = {}
    for judge in ("as-you-go", "at-the-end"):
        room = server.plant(nearly_there(start_race(idol(judge=judge)), 0).record())
        page = devices.open_room(room, room.keys[:1], size=PHONE)
        counts[judge] = [page.locator(mark).count() for mark in (".idol-joint", ".idol-walled")]
    assert all(counts["as-you-go"])
    assert counts["at-the-end"] == [0, 0]


def test_a_rival_who_closes_in_is_seen_on_the_phone_and_called_on_the_tv(server, devices):
    room = server.plant(start_race(idol()).record())
    phone = devices.open_room(room, room.keys[:1], size=PHONE)
    tv = devices.open_room(room, [room.host_key], size=TV)
    rival, prize = (
        phone.locator(".idol-rival .face"),
        Side(tv, 0).element.locator(".idol-prize svg"),
    )
    before, small = middle(rival)["x"], prize.bounding_box()["width"]
    expect(phone.locator(".idol-sounding")).to_have_count(0)
    with server.connect(room.code, *room.keys) as players:
        for number, enough in ((0, 6), (1, 4)):
            while players.view["teams"][number]["distance"] > enough:
                view = players.view | {"now": players.state["version"]}
                players.move(number, best_move(view, number))
        for page in (phone, tv):
            wait_until_drawn(page, players.state["version"])
        left = players.view["teams"][1]["distance"]
    assert middle(phone.locator(".idol-goal"))["x"] < middle(rival)["x"] < before - 50
    expect(phone.locator(".idol-sounding")).to_have_count(1)
    expect(prompt_of(tv)).to_contain_text("is nearly there!")
    expect(tv.locator(".idol-leading")).to_contain_text(f"{left} step")
    assert prize.bounding_box()["width"] > small


def test_every_button_has_a_picture_and_a_word_that_is_in_its_name(server, devices):
    room = server.plant(start_race(idol()).record(), seats=[{"helps": {NAME: {"coach": True}}}] * 2)
    page = devices.open_room(room, room.keys)
    buttons = Side(page, 0).element.locator(".idol-action")
    expect(buttons).to_have_count(7)
    for button in buttons.all():
        word = unmarked(button.locator("span").text_content()).lower()
        assert word
        assert word in unmarked(button.get_attribute("aria-label")).lower()
        expect(button.locator("svg")).to_have_count(1)


def test_the_camps_ready_button_stands_in_no_other_buttons_frame(server, devices):
    room = server.plant(idol().record())
    holder = devices.open_room(room, room.keys[:1], size=PHONE).locator(":has(> .idol-ready)")
    expect(holder).to_have_css("border-top-width", "0px")


def test_the_call_that_starts_a_race_is_on_the_screen_once(server, devices):
    room = server.plant(idol().record())
    script = """new MutationObserver(() => {
        const parts = [...document.querySelectorAll(".bar-words, .idol-page")];
        const times = parts.filter((each) => each.textContent.includes("alive")).length;
        window.calls = Math.max(window.calls || 0, times);
    }).observe(document, { subtree: true, childList: true })"""
    page = devices.open_room(room, room.keys, script=script)
    for number in (0, 1):
        with a_move(page):
            page.locator(f".idol-tent[data-team='{number}'] .idol-ready").press("Enter")
    expect(page.locator(".idol-slot")).to_have_count(6)
    assert page.evaluate("calls") == 1
