"""People, and what a browser keeps of them. The logic is in `tests/js/shell/household.test.js`."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.pages import assert_accessible
from tests.support.shell import (
    GAME,
    TITLE,
    button,
    card_of,
    host_an_ending,
    in_settings,
    names_in_lobby,
)

PAIR = [
    {"person": "person-ada", "name": "Ada", "character": "owl", "age": "little"},
    {"person": "person-bo", "name": "Bo", "character": "fox"},
]
REFUSE_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("refused", "SecurityError"); } })"""


def family_rows(page):
    button(page, "Our family").click()
    return page.locator(".family li")


def test_the_family_and_the_hosts_role_outlive_cleared_storage(server, devices):
    page = devices.open()
    button(page, f"Play here: {TITLE}").click()
    with page.expect_response(
        lambda reply: "household" in reply.url and "regulars" in reply.request.post_data
    ):
        button(page, "Start").click()
    page.goto(f"{devices.url}/api/qr?text=1")
    page.evaluate("localStorage.clear()")
    page.goto(devices.url)
    expect(family_rows(page)).to_have_count(2)
    button(page, "Close").click()
    page.get_by_role("link", name="Carry on").click()
    button(page, "Menu").click()
    expect(button(page, "Host controls")).to_be_visible()


@pytest.mark.one_device
def test_a_room_made_with_neither_storage_nor_cookies_has_its_host(devices):
    page = devices.open(script=REFUSE_STORAGE)
    page.route("**/api/household", lambda route: route.fulfill(json={"collections": {}}))
    button(page, f"Play here: {TITLE}").click()
    button(page, "Start").wait_for()
    page.reload()
    expect(button(page, "Start")).to_be_enabled()


@pytest.mark.one_device
def test_a_double_tap_forgets_one_person_and_it_can_be_undone(server, devices):
    _, page = host_an_ending(server, devices, seats=PAIR)
    page.goto(devices.url)
    rows = family_rows(page)
    button(page, "Forget Ada").dblclick()
    expect(rows).to_have_count(1)
    assert_accessible(page)
    button(page, "Undo").click()
    expect(rows).to_have_count(2)


def test_a_remembered_child_on_a_new_phone_gets_their_helps(server, devices):
    _, host = host_an_ending(server, devices, seats=PAIR)
    host.goto(devices.url)
    button(host, f"With phones: {TITLE}").click()
    host.locator(".lobby").wait_for()
    with server.connect(host.url.rpartition("/")[2], device="a-new-phone-with-no-family") as phone:
        phone.send({"type": "join", "id": "1", "person": "someone-new", "name": " Ada "})
        button(host.locator(".caller"), "Yes").click()
        expect(card_of(host, "Ada")).to_contain_text("little")
        expect(names_in_lobby(host)).to_have_count(1)


@pytest.mark.one_device
def test_an_age_is_asked_once_and_the_bots_suit_it(devices):
    page = devices.open()
    button(page, f"Play here: {TITLE}").click()
    button(page, "Add a bot").click()
    expect(card_of(page, "Owl")).to_contain_text("normal bot")
    question = page.get_by_role("dialog", name="Little, kid or grown-up?")
    button(page, "Little, kid or grown-up?").click()
    for name, age in (("Fox", "Grown-up"), ("Frog", "Little")):
        expect(question).to_contain_text(name)
        button(question, age).press("Enter")
    expect(question).to_have_count(0)
    expect(card_of(page, "Owl")).to_contain_text("easy bot")
    button(page, "Start").click()
    page.locator(".table[data-version]").wait_for()

    page.goto(devices.address(""))
    button(page, f"Play here: {TITLE}").click()
    card_of(page, "Frog").click()
    expect(button(page, "Little, kid or grown-up?")).to_have_count(0)
    button(page, "Remove").click()
    expect(names_in_lobby(page)).to_have_text(["Fox"])
    button(page, "Add a player").click()
    button(page.locator(".cast"), "Panda").click()
    assert_accessible(page)
    button(question, "Close").click()
    button(page.locator(".cast"), "Frog").click()
    expect(card_of(page, "Frog")).to_contain_text("little")
    expect(names_in_lobby(page)).to_have_count(2)


@pytest.mark.one_device
def test_a_downloaded_game_shows_the_same_people_on_another_device(server, devices, tmp_path):
    room, page = host_an_ending(server, devices, seats=PAIR)
    page.goto(devices.address(f"replay?room={room.code}&game=1"))
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    download.value.save_as(tmp_path / "game.json")
    page = devices.open("replay")
    page.locator("input[type=file]").set_input_files(tmp_path / "game.json")
    expect(page.locator(".bar")).to_contain_text("Ada rolls")


@pytest.mark.one_device
def test_back_closes_a_dialog_and_leaves_the_page_only_when_none_is_open(server, devices):
    page = devices.open("replay")
    page.goto(devices.url)
    family_rows(page)
    page.evaluate(
        "dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', isComposing: true }))"
    )
    expect(page.get_by_role("dialog")).to_be_visible()
    page.evaluate("history.back()")
    expect(page.get_by_role("dialog")).to_have_count(0)
    family_rows(page)
    button(page, "Close").click()
    expect(button(page, "Our family")).not_to_be_focused()
    button(page, "Our family").press("Enter")
    page.get_by_role("dialog").press("Escape")
    expect(button(page, "Our family")).to_be_focused()
    page.evaluate("history.back()")
    expect(page).to_have_url(devices.address("replay"))


def test_the_connect_page_shows_an_address_only_once_phones_can_use_it(server, devices):
    page = devices.open("connect")
    expect(page.get_by_role("status")).to_contain_text("this computer alone")
    expect(page.locator(".qr")).to_have_count(0)
    hotspot = "http://192.0.2.7:8642"
    moved = {"reach": "devices", "url": hotspot, "home_url": hotspot, "home_urls": [hotspot]}
    page.route("**/api/addresses", lambda route: route.fulfill(json=moved))
    expect(page.get_by_text(hotspot)).to_be_visible()


@pytest.mark.one_device
def test_the_video_that_keeps_an_iphone_awake_has_sound_and_is_not_muted(server, devices):
    room = server.create_room(GAME, start=False)
    page = devices.open_room(room, [room.host_key])
    page.mouse.click(1, 1)
    page.wait_for_function("() => document.querySelector('video')?.paused === false")
    assert page.locator("video").evaluate(
        "(video) => [video.muted, video.loop, video.srcObject.getAudioTracks().length]"
    ) == [False, False, 1]


@pytest.mark.one_device
def test_forced_colours_keep_a_choice_visible_and_a_dark_theme_leaves_the_art(server, devices):
    room = server.create_room(GAME, players=2, start=False)
    page = devices.open_room(room, [room.host_key])
    assert "only" in page.evaluate("getComputedStyle(document.documentElement).colorScheme")
    page.emulate_media(forced_colors="active")
    with in_settings(page) as settings:
        choices = [settings.get_by_role("button", pressed=on).first for on in (True, False)]
        fills = {it.evaluate("(it) => getComputedStyle(it).backgroundColor") for it in choices}
    assert len(fills) == 2


@pytest.mark.parametrize("path", ["", "connect"])
def test_text_at_200_percent_is_larger_and_still_fits_a_phone(devices, path):
    page = devices.open(path, size=PHONE)
    settings = page.context.new_cdp_session(page)
    settings.send("Page.enable")
    settings.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    page.reload()
    page.locator("h1").wait_for()
    expect(page.locator("main")).to_have_css("font-size", "32px")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
