"""What a browser with no voices of its own hears."""

import pytest

import narrow_escape
from narrow_escape.games import BUILT_IN
from tests.support.arcade import CardPage, plant_card
from tests.support.browser import PHONE
from tests.support.ears import (
    assert_never_overlaps,
    ears,
    heard_on,
    unheard_on,
    wait_for_quiet,
    wait_to_hear,
)
from tests.support.lesson import shown_on, tap
from tests.support.newcomers import SEASONED
from tests.support.pages import a_move, ending_of, prompt_of, reading_for, wait_until_drawn
from tests.support.shell import GAME, TITLE, button, join_as
from tests.support.valley_page import (
    bots_game,
    click,
    make_move,
    opening_of,
    record_of,
    showing_for,
)

QUICK = showing_for(800) + reading_for(800)
"""Long enough for a line of shortened clips to begin, after which it is allowed to end."""
NO_SOUND_UNTIL_TOUCHED = """{
    let touched = false;
    addEventListener("keydown", () => { touched = true; }, true);
    window.AudioContext = class extends AudioContext {
        get state() { return touched ? super.state : "suspended"; }
    };
    addEventListener("keyup", () => dispatchEvent(new Event("audio-changed")));
}"""


@pytest.fixture(autouse=True)
def with_voice(devices):
    devices.voice = True


def listen_and_click(page, selector):
    page.locator(selector).wait_for()
    wait_for_quiet(page)
    click(page, selector)


def test_every_prompt_of_a_whole_game_of_dinosaur_escape_is_heard(server, devices):
    match = bots_game(1)
    room = server.plant(record_of(opening_of(match)))
    page = devices.open_room(room, room.keys, reads=True, script=QUICK + SEASONED + ears())
    with server.connect(room.code) as watcher:
        for step in narrow_escape.replay(record_of(match)).record()["steps"]:
            state = watcher.state
            with a_move(page):
                make_move(page, state["view"], step["move"], listen_and_click)
            watcher.until(lambda later, state=state: later["version"] > state["version"])
    ending_of(page).wait_for()
    wait_to_hear(page, "All three dinosaurs reached the island!")
    assert page.evaluate("announced.length") > 40
    assert unheard_on(page) == []
    assert_never_overlaps(page)
    for variant in ("your turn, fox! tap the die!", "fox! tap the die to roll!"):
        assert variant in heard_on(page).lower()


@pytest.mark.parametrize(("game", "language"), [*zip(BUILT_IN, ("en", "fr", "es"), strict=True)])
def test_every_line_of_a_lesson_is_heard(devices, game, language):
    page = devices.open(reads=True, script=QUICK + ears(), locale=language)
    page.locator(f'.box[data-game="{game}"] .primary').click()
    page.locator(".lobby-go .lesson-offer").click()
    while (shown := shown_on(page))["cue"] != "finale":
        wait_for_quiet(page)
        tap(page, shown)
    said = {line["key"].rpartition(".")[2] for line in page.evaluate("announced")}
    assert said >= {beat.cue for beat in BUILT_IN[game].lesson.beats} | {"finale"}
    assert unheard_on(page, language) == []
    assert_never_overlaps(page)


def test_the_lobby_greets_people_by_character_and_a_change_of_language_is_heard(server, devices):
    devices.expect_words("Zoltan")
    room = server.create_room(GAME, start=False, seats=[{"name": "Zoltan", "character": "koala"}])
    page = devices.open_room(room, [room.host_key, *room.keys], size=PHONE, script=ears())
    wait_to_hear(page, "Koala!")
    assert heard_on(page) == "Hello, Koala!"
    button(page, "Add a player").click()
    wait_to_hear(page, "Pick your character!")
    join_as(page.get_by_role("dialog"), "Owl")
    wait_to_hear(page, "Owl!")
    assert heard_on(page).endswith("Welcome, Owl!")
    button(page, "Language").click()
    button(page, "Français").click()
    wait_to_hear(page, "Hibou!", "fr")


def test_a_pause_cuts_the_prompt_short_and_its_end_says_it_again(server, devices):
    room = server.create_room(GAME, players=2)
    page = devices.open_room(room, room.keys, script=ears(30))
    page.wait_for_function("() => played.length > 0", polling=50)
    with server.connect(room.code, room.host_key) as host:
        host.do("pause")
        assert heard_on(page) == ""
        page.evaluate("clipSeconds = 0.04")
        with a_move(page):
            host.do("resume")
        page.wait_for_function("() => played.some(({ cut }) => !cut)", polling=50)
    assert "tap the die" in heard_on(page).lower()


def test_a_prompt_that_the_browser_kept_silent_is_said_at_the_first_touch(server, devices):
    room = server.create_room(GAME, players=2)
    page = devices.open_room(room, room.keys, script=NO_SOUND_UNTIL_TOUCHED + ears())
    assert heard_on(page) == ""
    page.keyboard.press("Shift")
    page.wait_for_function("() => played.length > 0", polling=50)
    assert heard_on(page).lower().count("tap the die") == 1


def test_a_task_for_two_is_not_begun_again_when_one_of_them_is_ready(server, devices):
    room = plant_card(server, "quick-draw")
    card = CardPage(devices, room, [room.keys[0]], script=ears())
    card.button("Play").click()
    with server.connect(room.code, room.keys[1]) as rival:
        rival.until(lambda state: 0 not in state["view"]["challenge"]["waiting"])
        rival.move(1, {"do": "compete"})
        card.button("Go!").wait_for()
        wait_until_drawn(card.page, rival.move(1, {"do": "go"})["version"])
    keys = [line["key"] for line in card.page.evaluate("announced")]
    assert keys.count("throw-me-the-idol:challenges.spoken.task") == 1


def test_nothing_is_fetched_before_it_is_needed_and_a_lost_clip_holds_up_nothing(devices):
    devices.expect_error("net::ERR_FAILED")
    page = devices.open(script=SEASONED + ears())
    page.wait_for_load_state("networkidle")
    names = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert [name for name in names if "/voices/" in name or "/narrator/" in name] == []

    page.route("**/*.mp3", lambda route: route.abort())
    button(page, f"Play here: {TITLE}").click()
    button(page, "Start").click()
    with a_move(page):
        page.locator(".dino-die").click()
    assert heard_on(page) == ""
    page.unroute("**/*.mp3")
    prompt_of(page).click()
    assert heard_on(page) != ""
