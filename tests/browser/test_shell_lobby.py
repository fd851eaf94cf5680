"""From the home page to the start of a game."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.pages import a_move, assert_accessible
from tests.support.shell import (
    GAME,
    TITLE,
    button,
    card_of,
    choose_setting,
    join_as,
    names_in_lobby,
)

THREE = [{"character": character} for character in ("fox", "frog", "owl")]


def host_lobby(server, devices, game=GAME, seats=THREE, **device):
    room = server.create_room(game, start=False, seats=seats)
    return room, devices.open_room(room, [room.host_key, *room.keys], **device)


def drag(page, name, onto):
    card_of(page, name).locator(".figure").drag_to(card_of(page, onto))


@pytest.mark.one_device(always=True)
def test_the_first_roll_is_three_taps_from_the_home_page_which_then_offers_the_game(devices):
    page = devices.open()
    expect(page.get_by_text("unofficial")).to_be_visible()
    assert not page.evaluate("isSecureContext")
    assert_accessible(page)

    button(page, f"Play here: {TITLE}").click()
    button(page, "Start").click()
    with a_move(page):
        page.locator(".dino-die").click(force=True)

    room_url = page.url
    page.goto(devices.url)
    page.get_by_role("link", name=f"Carry on: {TITLE}").click()
    expect(page).to_have_url(room_url)


def test_a_phone_joins_a_tv_by_code_and_its_name_shows_as_typed(devices):
    devices.expect_words("Zoë")
    tv = devices.open(size={"width": 960, "height": 540})  # What many smart TVs report.
    button(tv, f"With phones: {TITLE}").click()
    expect(button(tv, "Start")).to_be_disabled()
    code = tv.locator(".code").text_content()

    phone = devices.open(size=PHONE)
    phone.get_by_label("Room code").fill(code.lower())
    button(phone, "Join a game").click()
    button(phone, "Panda").wait_for()
    assert_accessible(phone)
    button(phone, "Panda").evaluate("(panda) => { panda.click(); panda.click(); }")
    button(phone.get_by_role("dialog"), "Grown-up").click()
    card_of(phone, "Panda").click()
    phone.get_by_label("Name").fill("<b>Zoë</b> 小明")
    assert_accessible(phone)
    button(phone, "Done").click()

    expect(names_in_lobby(tv)).to_have_text(["<b>Zoë</b> 小明"])
    assert_accessible(tv)
    expect(button(phone, "Start")).to_be_enabled()
    button(tv, "Start").click()
    expect(phone.locator(".table")).to_have_attribute("data-status", "playing")


@pytest.mark.one_device
def test_the_host_reorders_adds_and_removes_players(server, devices):
    _, page = host_lobby(server, devices)
    drag(page, "Owl", onto="Fox")
    expect(names_in_lobby(page)).to_have_text(["Owl", "Fox", "Frog"])
    expect(page.get_by_role("dialog")).to_have_count(0)

    card_of(page, "Fox").click()
    button(page, "Later").click()
    expect(names_in_lobby(page)).to_have_text(["Owl", "Frog", "Fox"])
    button(page, "Remove").click()
    expect(names_in_lobby(page)).to_have_text(["Owl", "Frog"])

    button(page, "Add a bot").click()
    expect(card_of(page, "Fox")).to_contain_text("normal bot")
    button(page, "Add a player").click()
    expect(button(page.get_by_role("dialog"), "Owl")).to_be_disabled()
    join_as(page, "Dragon")
    expect(names_in_lobby(page)).to_have_text(["Owl", "Frog", "Fox", "Dragon"])

    button(page, "Settings").click()
    button(page.get_by_role("group", name="Who is youngest?"), "Dragon").click()
    expect(names_in_lobby(page).first).to_have_text("Dragon")


@pytest.mark.one_device
def test_dragging_onto_the_other_team_swaps_only_those_two(server, devices):
    seats = [*THREE, {"character": "panda"}]
    _, page = host_lobby(server, devices, "throw-me-the-idol", seats)
    drag(page, "Fox", onto="Panda")
    expect(page.locator(".team").first.locator(".player-name")).to_have_text(["Panda", "Owl"])
    expect(page.locator(".team").last.locator(".player-name")).to_have_text(["Frog", "Fox"])
    assert_accessible(page)


def test_a_setting_reaches_the_rules(server, devices):
    room, page = host_lobby(server, devices)
    choose_setting(page, "Beginner")
    button(page, "Start").click()
    page.locator(".table[data-version]").wait_for()
    with server.connect(room.code) as watcher:
        assert watcher.room["setup"]["options"]["level"] == "beginner"


def test_an_age_sets_a_seats_helps(server, devices):
    room, page = host_lobby(server, devices, "temple-run")
    with server.connect(room.code) as watcher:
        usual = watcher.room["seats"][0]["helps"]
        card_of(page, "Fox").click()
        button(page.get_by_role("dialog"), "Little").click()
        watcher.until(lambda _: watcher.room["seats"][0]["age"] == "little")
        assert watcher.room["seats"][0]["helps"] != usual


@pytest.mark.one_device
def test_a_party_that_does_not_fit_is_offered_shared_seats_or_bots(server, devices):
    _, crowd = host_lobby(server, devices, "temple-run", seats=[{}] * 8)
    expect(button(crowd, "Start")).to_be_disabled()
    button(crowd, "Share seats").click()
    expect(button(crowd, "Start")).to_be_enabled()
    expect(names_in_lobby(crowd)).to_have_count(8)

    _, alone = host_lobby(server, devices, "temple-run", seats=[{}])
    button(alone, "Fill with bots").click()
    expect(button(alone, "Start")).to_be_enabled()


@pytest.mark.one_device(always=True)
def test_an_uploaded_box_is_used_and_a_bad_one_is_explained(server, devices):
    devices.expect_error("status of 400")
    devices.expect_words("ours.toml", "volcanoe", "volcano_pieces")
    _, page = host_lobby(server, devices)
    button(page, "Settings").click()
    button(page, "Use our own box").click()

    def upload(content):
        file = {"name": "ours.toml", "mimeType": "text/plain", "buffer": content}
        page.locator("input[type=file]").set_input_files(file)

    upload(b"volcanoe = 3\n")
    expect(page.locator(".problem")).to_contain_text(re.compile("ours.toml.*volcanoe"))
    with page.expect_download() as download:
        page.locator("a[download]").click()
    upload(download.value.path().read_bytes())
    expect(page.get_by_text("This room is using your pieces.")).to_be_visible()
    expect(page.locator(".problem")).to_have_count(0)


def test_removing_or_replacing_an_uploaded_box_can_be_undone(server, devices):
    devices.expect_words("ours.toml")
    room, page = host_lobby(server, devices)
    button(page, "Settings").click()
    button(page, "Use our own box").click()

    def upload(pieces):
        content = f"volcano_pieces = {pieces}".encode()
        file = {"name": "ours.toml", "mimeType": "text/plain", "buffer": content}
        page.locator("input[type=file]").set_input_files(file)

    def room_gets(pieces):
        watcher.until(lambda _: watcher.room["setup"]["components"]["volcano_pieces"] == pieces)

    def undo_brings_back(pieces):
        button(page.locator(".notice"), "Undo").click()
        room_gets(pieces)

    upload(3)
    button(page, "Go back to the built-in pieces").click()
    expect(page.locator(".notice")).to_contain_text("put away")
    with server.connect(room.code, room.host_key) as watcher:
        assert not watcher.room["own_components"]
        undo_brings_back(3)
        upload(9)
        room_gets(9)
        expect(page.locator(".notice")).to_contain_text("ours.toml")
        undo_brings_back(3)


def test_a_locked_room_keeps_a_newcomer_out_until_it_is_unlocked(server, devices):
    room, host = host_lobby(server, devices)
    button(host, "Settings").click()
    button(host, "Lock the room").click()
    expect(button(host, "Lock the room")).to_have_attribute("aria-pressed", "true")
    guest = devices.open(f"r/{room.code}", size=PHONE)
    expect(guest.get_by_role("heading")).to_have_text("This room is locked")
    button(host, "Lock the room").click()
    expect(guest.get_by_text("Pick your character")).to_be_visible()


@pytest.mark.one_device
def test_a_wrong_code_says_so(devices):
    devices.expect_error("status of 404")
    page = devices.open("r/AAAA", size=PHONE)
    expect(page.get_by_role("heading", level=1)).to_have_text("No such room")
    assert_accessible(page)


@pytest.mark.one_device
def test_a_page_whose_catalogue_does_not_load_says_so_in_english_and_can_try_again(devices):
    devices.expect_error("net::ERR_FAILED|Failed to fetch|Not from a catalogue")
    page = devices.open()
    button(page, f"Play here: {TITLE}").wait_for()
    page.route("**/web/locales/en.json", lambda route: route.abort(), times=1)
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("Can't reach the game.")
    button(page, "Try again").click()
    expect(button(page, f"Play here: {TITLE}")).to_be_visible()


def test_a_pages_script_does_not_wait_for_the_catalogue(devices):
    page, held = devices.open("connect"), []
    page.get_by_role("heading", name="Getting connected").wait_for()
    page.route("**/web/locales/en.json", lambda route: held.append(route))
    with page.expect_request("**/web/locales/en.json"), page.expect_response("**/home/page.js"):
        page.goto(devices.url)
    expect(page.locator("main")).to_be_empty()
    held.pop().continue_()
    expect(button(page, f"Play here: {TITLE}")).to_be_visible()


def test_an_old_browser_is_told_so(devices):
    devices.expect_error('Not from a catalogue: .* class="old-browser"')
    page = devices.open(script="CSS.supports = () => false")
    expect(page.get_by_role("alert")).to_contain_text("too old")
