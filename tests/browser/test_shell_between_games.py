"""Around and between games: help, the ending, replays, the family, and the host's role."""

import json

import pytest
from playwright.sync_api import expect

from narrow_escape.games import KITS
from tests.support.browser import PHONE
from tests.support.pages import assert_accessible, ending_of, open_host_controls
from tests.support.shell import (
    GAME,
    TITLE,
    button,
    card_of,
    finished_game,
    host_an_ending,
    names_in_lobby,
)

PAIR = [{"name": "Ada", "character": "owl", "age": "little"}, {"name": "Bo", "character": "bear"}]


@pytest.mark.one_device
def test_every_games_how_to_and_rules_open_and_keep_the_focus(server, devices):
    page = devices.open(size=PHONE)
    for kit in KITS.values():
        opener = button(page, f"How to play {kit.title}")
        opener.press("Enter")
        first = page.locator(".howto-words").text_content()
        button(page, "Next").click()
        expect(page.locator(".howto-words")).not_to_have_text(first)
        expect(page.locator(".dialog .prose")).not_to_be_empty()
        assert_accessible(page)
        for _ in range(5):
            page.keyboard.press("Tab")
            assert page.evaluate("Boolean(document.activeElement.closest('.dialog'))")
        page.keyboard.press("Escape")
        expect(opener).to_be_focused()


@pytest.mark.one_device
def test_a_rematch_is_one_tap(server, devices):
    _, page = host_an_ending(server, devices)
    assert_accessible(page)
    button(page, "Look at the board").click()
    expect(ending_of(page)).to_be_hidden()
    button(page, "Show the result").click()
    button(page, "Play again").click()
    expect(page.locator(".table")).to_have_attribute("data-status", "playing")
    expect(ending_of(page)).to_have_count(0)


def test_the_ceremony_and_the_next_game_reach_every_device(server, devices):
    room, host = host_an_ending(server, devices, seats=PAIR)
    phone = devices.open_room(room, room.keys[1:], size=PHONE)
    button(host, "Awards").click()
    for page in (host, phone):
        expect(page.locator(".awards bdi")).to_have_count(2)
        assert sorted(page.locator(".awards bdi").all_text_contents()) == ["Ada", "Bo"]
    assert_accessible(phone)
    button(host, "What a night!").click()

    button(host, "Next game").click()
    button(host, "Temple Run").click()
    expect(phone.get_by_role("heading", level=1)).to_contain_text("Temple Run")
    expect(card_of(phone, "Bo")).to_contain_text("you")
    expect(card_of(phone, "Ada")).to_contain_text("little")


@pytest.mark.one_device
def test_a_replay_steps_and_scrubs_and_its_record_opens_again(server, devices, tmp_path):
    devices.expect_error("status of 400")
    # The JSON parser's own account of the fault.
    devices.expect_words("Input data was truncated")
    _, page = host_an_ending(server, devices)
    page.get_by_role("link", name="Replay").click()
    transport, scrubber = page.locator(".transport"), page.get_by_role("slider", name="Step")
    expect(transport).to_have_attribute("data-drawn", "0")
    button(page, "Step forward").click()
    expect(transport).to_have_attribute("data-drawn", "1")
    last = scrubber.get_attribute("max")
    scrubber.fill(last)
    expect(transport).to_have_attribute("data-drawn", last)
    button(page, "Step back").click()
    expect(transport).to_have_attribute("data-drawn", str(int(last) - 1))
    button(page, "Play").click()
    expect(transport).to_have_attribute("data-drawn", last)
    assert_accessible(page)

    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    saved, broken = tmp_path / "saved.json", tmp_path / "broken.json"
    download.value.save_as(saved)
    record = json.loads(saved.read_text())
    assert len(record.pop("people")) == 2
    assert record == finished_game().record()

    broken.write_bytes(saved.read_bytes()[:-20])
    page.goto(devices.address("replay"))
    page.locator("input[type=file]").set_input_files(broken)
    expect(page.get_by_role("alert")).to_be_visible()
    page.locator("input[type=file]").set_input_files(saved)
    expect(scrubber).to_have_attribute("max", last)


@pytest.mark.one_device
def test_the_hosts_device_remembers_the_family_until_they_are_forgotten(server, devices):
    _, page = host_an_ending(server, devices, seats=PAIR)
    page.reload()
    ending_of(page).wait_for()
    page.goto(devices.url)
    button(page, "Our family").click()
    expect(page.locator(".family li").first).to_contain_text("Ada little · played 1")
    button(page, "Forget Bo").click()
    button(page, "Close").click()
    button(page, f"Play here: {TITLE}").click()
    expect(names_in_lobby(page)).to_have_text(["Ada"])
    expect(card_of(page, "Ada")).to_contain_text("little")


def test_a_phone_remembers_its_own_player_for_the_next_room(server, devices):
    earlier = server.create_room(GAME, seats=PAIR)
    phone = devices.open_room(earlier, earlier.keys[:1], size=PHONE)
    later = server.create_room(GAME, start=False)
    phone.goto(f"{devices.url}/r/{later.code}")
    button(phone, "Ada").click()
    expect(card_of(phone, "Ada")).to_contain_text("little")


def test_the_host_sets_the_next_games_order_and_hands_the_role_to_a_phone(server, devices):
    room = server.create_room(GAME, seats=PAIR)
    host = devices.open_room(room, [room.host_key, room.keys[0]])
    phone = devices.open_room(room, room.keys[1:], size=PHONE)
    card_of(open_host_controls(host), "Bo").click()
    button(host, "Earlier").click()
    expect(host.get_by_text("Seat 1 of 2 in the next game")).to_be_visible()
    button(host, "Make them the host").click()
    button(host, "Hand over").click()

    button(open_host_controls(phone), "Next game").click()
    button(phone, "Temple Run").click()
    expect(names_in_lobby(host)).to_have_text(["Bo", "Ada"])
    expect(button(phone, "Change the game")).to_be_visible()
    expect(button(host, "Change the game")).to_have_count(0)


@pytest.mark.one_device
def test_the_home_page_names_the_owner_of_each_games_marks(server, devices):
    note = devices.open().locator(".small-print")
    for kit in KITS.values():
        assert "trademark" in kit.marks
        expect(note).to_contain_text(kit.marks)
