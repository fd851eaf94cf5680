"""Learning by playing, by tapping only what the hand shows."""

import pytest
from playwright.sync_api import expect

import narrow_escape
from narrow_escape.games import BUILT_IN, KITS
from tests.support.browser import PHONE, TV
from tests.support.layout import layout_faults
from tests.support.lesson import (
    finish,
    follow_to,
    hand_of,
    shown_on,
    take_turn,
    tap,
    wait_for_hand_to_move,
)
from tests.support.pages import a_move, assert_accessible, drawn_version, prompt_of
from tests.support.shell import GAME, TITLE, button, join_as
from tests.support.valley_page import BRISK

OFFER = "Learn by playing"


@pytest.mark.parametrize("kit", BUILT_IN.values(), ids=lambda k: k.name)
def test_a_child_finishes_the_lesson_by_following_the_hand(devices, kit):
    page = devices.open(script=BRISK)
    button(page, f"Play here: {kit.title}").click()
    button(page, OFFER).click()
    shown_on(page)
    assert_accessible(page)
    assert layout_faults(page) == []
    assert finish(page) == [beat.cue for beat in kit.lesson.beats]
    expect(button(page, "Start")).to_be_enabled()
    expect(button(page, OFFER)).to_have_count(0)


def test_a_party_takes_turns_on_their_phones_while_the_tv_shows_the_board(server, devices):
    devices.expect_words("Ana", "Ben")
    room = server.create_room(GAME, start=False, seats=[{"name": "Ana"}, {"name": "Ben"}])
    tv = devices.open_room(room, [room.host_key], size=TV, script=BRISK)
    phones = [devices.open_room(room, [key], size=PHONE, script=BRISK) for key in room.keys]
    button(tv, "How to play").click()
    button(tv, OFFER).click()
    beat = 0
    for number, turn in enumerate(KITS[GAME].lesson.turns):
        learner, other = phones[number % 2], phones[1 - number % 2]
        for screen in (tv, *phones):
            screen.locator(f'.lesson[data-beat="{beat}"]').wait_for()
        expect(prompt_of(tv)).to_have_text(prompt_of(learner).text_content())
        expect(other.locator(".lesson-watch")).to_contain_text(["Ana", "Ben"][number % 2])
        expect(hand_of(other)).to_be_hidden()
        beat += len(turn)
        take_turn(learner, until=beat)
    for phone in phones:
        finish(phone)
    expect(button(tv, "Start")).to_be_visible()


@pytest.mark.one_device
def test_the_offer_is_made_once_to_each_person_and_is_easy_to_pass_by(devices):
    page = devices.open()
    button(page, f"Play here: {TITLE}").click()
    expect(button(page, OFFER)).to_be_visible()
    button(page, "Start").click()
    expect(prompt_of(page)).to_contain_text("Save all three dinosaurs")
    with a_move(page):
        page.locator(".dino-die").click()

    page.goto(devices.url)
    button(page, f"Play here: {TITLE}").click()
    expect(button(page, "Start")).to_be_visible()
    expect(button(page, OFFER)).to_have_count(0)
    button(page, "Add a player").click()
    join_as(page.get_by_role("dialog"), "Owl")
    expect(button(page, OFFER)).to_be_visible()


def test_a_lesson_in_mid_game_outlasts_wrong_taps_and_a_reload_and_harms_nothing(server, devices):
    room = server.create_room("temple-run", players=2, options={"level": "off"})
    page = devices.open_room(room, [room.host_key, *room.keys])
    with a_move(page):
        page.locator(".tr-idol").click()
    free = page.locator('.tr-die:not([data-face="monkey"])').first
    free.click()
    dice = page.locator(".tr-dice").inner_html()

    button(page, "How to play").click()
    button(page, OFFER).click()
    follow_to(page, "reroll")
    for wrong in (".tr-idol", ".tr-die >> nth=0", ".tr-again"):
        page.locator(wrong).click(force=True)
    expect(page.locator('.tr-die[aria-pressed="true"]')).to_have_count(0)
    tap(page, shown_on(page))
    page.reload()
    assert shown_on(page)["cue"] == "reroll"
    for _ in range(2):
        shown_on(page)
        page.keyboard.press("Enter")
        wait_for_hand_to_move(page)
    page.locator('.lesson[data-cue="run"]').wait_for()

    button(page, "Leave the lesson").click()
    drawn_version(page)
    expect(page.locator(".table")).to_have_attribute("data-status", "playing")
    assert page.locator(".tr-dice").inner_html() == dice


@pytest.mark.one_device
def test_the_fuse_of_a_lesson_never_burns_out(devices):
    page = devices.open()
    button(page, "How to play Temple Run").click()
    button(page, OFFER).click()
    follow_to(page, "beat_fuse")
    page.evaluate("{ const now = performance.now(); performance.now = () => now + 600_000; }")
    expect(page.locator(".tr-rope")).to_have_attribute("style", "transform: translateX(-60%);")
    tap(page, shown_on(page))
    page.locator('.lesson[data-cue="too_slow"]').wait_for()


def test_a_card_that_is_dragged_to_another_place_comes_back(devices):
    page = devices.open()
    button(page, "How to play Throw Me the Idol").click()
    button(page, OFFER).click()
    follow_to(page, "match")
    card, place = shown_on(page), page.locator(".idol-landing").bounding_box()
    page.mouse.move(card["x"], card["y"])
    page.mouse.down()
    page.mouse.move(place["x"] - place["width"] / 2, place["y"] + place["height"] / 2, steps=3)
    page.mouse.up()
    assert follow_to(page, "turn") == ["match"]


def test_in_a_first_timed_turn_a_hand_shows_the_idol_as_the_fuse_gets_short(
    server, devices, tmp_path
):
    box = tmp_path / "slow.toml"
    box.write_text("timer.easy = { first = 600, step = 0, floor = 600 }")
    game = narrow_escape.new_game("temple-run", players=2, components=box)
    game.play(0, {"do": "start"})
    game.advance(400_000)
    room = server.plant(game.record())
    with server.connect(room.code, room.host_key) as host:
        host.do("resume")
    page = devices.open_room(room, room.keys)
    expect(page.locator(".tr-controls .hand-arm")).to_be_visible()
    with a_move(page):
        page.locator(".tr-idol[data-pointed]").click()
    expect(page.locator(".tr-controls .hand-arm")).to_be_hidden()
