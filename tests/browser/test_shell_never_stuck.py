"""Whoever is present can go on, and each screen says what it is waiting for."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, TV
from tests.support.ears import ears, heard_on, speak_unasked
from tests.support.layout import assert_laid_out
from tests.support.pages import (
    assert_accessible,
    assert_no_scrolling,
    drawn_version,
    ending_of,
    open_host_controls,
)
from tests.support.patched_servers import WatchfulServer
from tests.support.pseudo_locale import unmarked
from tests.support.shell import (
    GAME,
    TITLE,
    button,
    card_of,
    choose_setting,
    finished_game,
    host_an_ending,
    join_as,
    names_in_lobby,
)

PAIR = [{"character": "fox"}, {"character": "frog"}]
SIDEWAYS = {"width": 568, "height": 320}
NO_CLIPS = """addEventListener("DOMContentLoaded", () => { document.body.dataset.voices = ""; });"""
# `hear` hands the page a message as if the server had sent it.
LISTENING = """
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    window.hear = (message) => this.onmessage({ data: JSON.stringify(message) });
    this.addEventListener("message", ({ data }) => {
      if (JSON.parse(data).type === "presence") window.presence = JSON.parse(data);
    });
  }
};"""


def status_of(page):
    return page.locator(".status-row")


def expect_status(page, status):
    expect(page.locator(".table")).to_have_attribute("data-status", status)


def is_on_top(locator):
    """Whether its top and bottom edges are on the screen, and under nothing else."""
    return locator.evaluate(
        """(element) => {
          const { x, width, top, bottom } = element.getBoundingClientRect();
          return [top + 3, bottom - 3].every((y) =>
            element.contains(document.elementFromPoint(x + width / 2, y)));
        }"""
    )


def test_a_latecomer_is_told_so_and_is_in_the_next_game_with_the_name_given_at_the_door(
    server, devices
):
    devices.expect_words("Nana")
    room, host = host_an_ending(server, devices, seats=PAIR)
    assert server.request("/api/addresses", {"public_url": "https://games.example.org"}).json
    try:
        late = devices.open(f"r/{room.code}", size=PHONE)
        late.get_by_label("Who's there?").fill("Nana")
        button(late, "Tell the host").click()
        expect(host.locator(".caller")).to_contain_text("Nana")
        button(host, "Menu").click()
        button(host.get_by_role("dialog"), "Let in").click()
        button(host, "Close").click()
    finally:
        server.request("/api/addresses", {"public_url": None})
    expect(status_of(late)).to_contain_text("You are watching.")
    assert_accessible(late)
    assert_no_scrolling(late)
    button(late, "Ask for a seat").click()
    join_as(late, "Panda")
    expect(status_of(late)).to_contain_text("is in the next game")
    button(host, "Play again").click()
    expect_status(late, "playing")
    expect(status_of(late)).to_have_count(0)
    button(late, "Menu").click()
    expect(card_of(late, "Nana")).to_contain_text("you")


def test_a_latecomers_strip_fits_with_the_lesson_on_offer_and_says_how_to_drop_out(server, devices):
    room = server.create_room(GAME, seats=PAIR)
    with server.connect(room.code, room.host_key):
        late = devices.open_room(room, size=PHONE)
        button(late, "Ask for a seat").click()
        join_as(late, "Panda")
        button(status_of(late), "Learn by playing").wait_for()
        assert_laid_out(late, [(320, 568), (568, 320)])
        button(late, "Leave me out").click()
        expect(status_of(late)).to_contain_text("You are watching.")


def test_a_phone_at_a_new_address_gets_its_seat_back_and_the_old_one_is_told(server, devices):
    room = server.create_room(GAME, seats=PAIR)
    old = devices.open_room(room, room.keys[1:], size=PHONE)
    new = devices.open_room(room, size=PHONE)
    button(new, "Ask for a seat").click()
    button(new, "I already have a seat").click()
    button(new.get_by_role("dialog", name="Which one are you?"), "Frog").click()
    expect(new.locator(".caller")).to_contain_text("Waiting for the host")
    button(old, "Move the seat").click()
    expect(status_of(new)).to_have_count(0)
    expect(status_of(old)).to_contain_text("You are watching.")


def test_a_locked_room_invites_nobody_but_can_hand_a_seat_to_someone_new(server, devices):
    room = server.create_room(GAME, seats=PAIR, start=False)
    host = devices.open_room(room, [room.host_key, *room.keys])
    choose_setting(host, "Lock the room")
    expect(host.locator(".lobby-invite")).to_contain_text("The room is locked")
    expect(host.get_by_text("Scan to join")).to_have_count(0)
    card_of(host, "Frog").click()
    button(host, "Hand to another device").click()
    host.get_by_role("dialog").get_by_text("Scan to join").wait_for()
    phone = devices.open(f"r/{room.code}", size=PHONE)
    button(phone, "I'm someone new").click()
    join_as(phone.get_by_role("dialog"), "Panda")
    expect(names_in_lobby(host)).to_have_text(["Fox", "Panda"])


def test_a_room_made_on_a_tv_is_run_from_the_first_phone(devices):
    tv = devices.open(size=TV)
    button(tv, f"With phones: {TITLE}").click()
    phone = devices.open(f"r/{tv.locator('.code').text_content()}", size=PHONE)
    join_as(phone, "Panda")
    button(phone, "Start").click()
    expect_status(tv, "playing")
    button(open_host_controls(phone), "Next game").click()
    button(phone.get_by_role("dialog"), "Temple Run").click()
    expect(tv.locator(".lobby")).to_contain_text("Temple Run")


def test_playing_for_someone_outlasts_a_reload_and_ends_when_they_are_back(server, devices):
    room = server.create_room(GAME, seats=PAIR)
    host = devices.open_room(room, [room.host_key])
    expect(host.locator(".bar-absence")).to_contain_text("who is away")
    button(host, "Fox is away").click()
    button(host, "Play for them").click()
    expect(host.locator(".bar-absence")).to_be_hidden()
    host.reload()
    fox = card_of(open_host_controls(host), "Fox")
    expect(fox).to_contain_text("played here")
    devices.open_room(room, room.keys[:1])
    expect(fox).to_contain_text("own device")


def test_one_of_two_players_on_a_phone_takes_their_seat_back_from_a_bot(server, devices):
    room = server.create_room(GAME, seats=PAIR)
    phone = devices.open_room(room, room.keys, size=PHONE)
    with server.connect(room.code, room.host_key) as host:
        host.do("edit", player=host.room["seats"][1]["id"], bot="normal")
        expect(status_of(phone)).to_contain_text("A bot is playing for Frog.")
        button(phone, "Hide this").click()
        button(phone, "Menu").click()
        button(phone, "I'm back").click()
        host.until(lambda _: host.room["seats"][1]["bot"] is None)


def test_the_ending_follows_the_hosts_role_and_play_again_leaves_the_awards(server, devices):
    room, host = host_an_ending(server, devices, seats=PAIR)
    phone = devices.open_room(room, room.keys[1:], size=PHONE)
    with server.connect(room.code, room.host_key) as program:
        frog = program.room["seats"][1]["id"]
        button(host, "Awards").click()
        button(phone, "What a night!").click()
        program.do("appoint", player=frog)
    expect(button(ending_of(phone), "Next game")).to_be_visible()
    expect(button(ending_of(host), "Next game")).to_have_count(0)

    button(phone, "Play again").click()
    expect_status(host, "playing")
    expect(host.locator(".awards bdi")).to_have_count(2)
    button(phone, "Menu").click()
    button(phone, "Games so far").click()
    button(phone, "Awards").wait_for()
    assert_accessible(phone)
    phone.get_by_role("link", name="Replay").click()
    expect(phone.locator(".transport")).to_have_attribute("data-drawn", "0")


def test_a_tv_leaves_the_awards_by_itself_when_the_sofa_goes_on(server, devices):
    room = server.plant(finished_game().record(), seats=PAIR)
    tv = devices.open_room(room, [room.host_key], size=TV)
    button(tv, "Awards").click()
    button(tv, "What a night!").wait_for()
    with server.connect(room.code, room.host_key) as sofa:
        sofa.do("next", game=GAME, start=False)
    tv.locator(".lobby").wait_for()
    expect(tv.get_by_role("dialog")).to_have_count(0)


@pytest.mark.one_device
def test_the_lobby_shows_each_seats_real_timer_and_who_goes_first(server, devices):
    seats = [{"character": "fox", "age": "grown-up"}, {"character": "frog"}]
    room = server.create_room("temple-run", seats=seats, start=False)
    page = devices.open_room(room, [room.host_key, *room.keys])
    expect(card_of(page, "Fox")).to_contain_text("Idol timer: Medium")
    choose_setting(page, "Hard")
    expect(page.locator(".player-help")).to_have_count(0)
    card_of(page, "Frog").click()
    button(page, "Little").click()
    button(page, "Done").click()
    expect(card_of(page, "Fox")).to_contain_text("Idol timer: Hard")
    expect(card_of(page, "Frog")).to_contain_text("Idol timer: No timer")
    button(page, "Change the game").click()
    button(page, TITLE).click()
    expect(card_of(page, "Frog")).to_contain_text("goes first")
    expect(card_of(page, "Fox")).not_to_contain_text("goes first")


@pytest.mark.one_device
def test_one_intent_in_the_lobby_is_one_action_and_a_removal_can_be_undone(server, devices):
    devices.expect_words("Mei")
    room = server.create_room(GAME, seats=PAIR, start=False)
    page = devices.open_room(room, [room.host_key, *room.keys])
    button(page, "Add a bot").hover()
    box, tools = button(page, "Add a bot").bounding_box(), page.context.new_cdp_session(page)
    # Both clicks carry one time, so a slow answer to the first cannot pull them apart.
    click = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    click |= {"button": "left", "timestamp": page.evaluate("Date.now() / 1000")}
    for count in (1, 2):
        for kind in ("mousePressed", "mouseReleased"):
            tools.send("Input.dispatchMouseEvent", click | {"type": kind, "clickCount": count})
        card_of(page, "Owl").wait_for()

    card_of(page, "Fox").click()
    name = page.get_by_label("Name")
    name.fill("Mei")
    name.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    expect(name).to_be_focused()
    name.press("Enter")
    button(page.get_by_role("dialog", name="Mei"), "Remove").click()
    expect(names_in_lobby(page)).to_have_text(["Frog", "Owl"])
    button(page, "Undo").click()
    expect(names_in_lobby(page)).to_have_text(["Mei", "Frog", "Owl"])


def test_a_sideways_phone_shows_the_code_and_next(server, devices):
    room = server.create_room(GAME, seats=PAIR, start=False)
    page = devices.open_room(room, [room.host_key, *room.keys], size=SIDEWAYS)
    assert is_on_top(page.locator(".code"))
    button(page, "Start").click()
    drawn_version(page)
    button(page, "How to play").click()
    assert is_on_top(button(page, "Next"))
    button(page, "Close").click()
    page.keyboard.press("Space")
    assert not page.evaluate("document.activeElement.closest('.bar')")


def test_a_tv_with_no_voice_silences_nobody_and_a_far_tv_is_asked_about(server, devices):
    room = server.create_room(GAME, seats=PAIR)
    devices.voice = True
    phone = devices.open_room(room, room.keys, size=PHONE, script=ears() + LISTENING)
    tv = devices.open_room(room, size=TV, script=ears() + NO_CLIPS)
    for name in ("Menu", "Show on TV", "This screen is the TV"):
        button(tv, name).click()
    expect(tv.get_by_role("dialog")).to_contain_text("This screen has no voice")
    expect(tv.get_by_role("dialog")).to_contain_text("a browser that is too old")

    def speaks():
        before = heard_on(phone)
        speak_unasked(phone)
        return heard_on(phone) != before

    assert speaks()
    phone.evaluate("hear({ ...presence, tv_elsewhere: true })")
    expect(status_of(phone)).to_contain_text("Can you hear the TV?")
    button(phone, "Yes").click()
    assert not speaks()
    before = heard_on(phone)
    button(phone, "Say it again").click()
    assert heard_on(phone) != before


def test_a_page_that_is_sent_away_for_a_fault_says_why_while_it_tries_again(server, devices):
    room = server.create_room(GAME, seats=PAIR)
    page = devices.open_room(room, room.keys, script=LISTENING)
    shown = page.evaluate(
        """() => {
          const reason_phrase = { key: "shell:host.faults.server" };
          hear({ type: "closing", code: 1013, reason: "the server failed", reason_phrase });
          return document.querySelector(".offline small").textContent;
        }"""
    )
    assert "its log says more" in unmarked(shown)


@pytest.mark.parametrize("server", [WatchfulServer], indirect=True)
def test_a_player_takes_over_from_an_absent_host_and_carries_on_after_a_countdown(server, devices):
    room = server.create_room(GAME, seats=PAIR)
    with server.connect(room.code, room.host_key) as host:
        host.do("pause")
    phone = devices.open_room(room, room.keys[:1], size=PHONE)
    watcher = devices.open_room(room)
    for page in (phone, watcher):
        expect(status_of(page)).to_contain_text("The host is away.")
    expect(button(watcher, "Take over")).to_have_count(0)
    button(phone, "Take over").hover()
    phone.mouse.down()
    phone.get_by_text("You are the host now.").wait_for()
    phone.mouse.up()
    button(phone, "Carry on").click()
    expect(watcher.locator(".countdown")).to_contain_text("Get ready!")
    expect_status(watcher, "playing")
    expect(watcher.locator(".countdown")).to_have_count(0)
    expect(watcher.get_by_text("The host is away.")).to_have_count(0)
