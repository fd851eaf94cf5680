"""A box is made by tapping, played on, and found again."""

import tomllib

import pytest
from playwright.sync_api import expect

from tests.support.pages import a_move, assert_accessible
from tests.support.shell import button
from tests.support.workshop import (
    expect_at,
    find_again,
    name_the_box,
    paint,
    place,
    play,
    start_box,
    tap,
    turn_to,
)

VALLEY, TEMPLE, IDOL = "dinosaur-escape", "temple-run", "throw-me-the-idol"
NAME = "Zoë's <b>den"


@pytest.fixture(autouse=True)
def own_words(devices):
    devices.expect_words(NAME)


def problem_on(page):
    return page.locator(".bench-problem")


def ringed(page):
    return page.locator(".bench-stage [data-faulty]")


@pytest.mark.one_device(always=True)
def test_a_valley_is_laid_tried_played_and_found_again(devices):
    page = start_box(devices, VALLEY)
    paint(page, "Canyon", "path[1]")
    paint(page, "Add a space", "path[1]")
    turn_to(page, "Die")
    paint(page, "Volcano", *(f"die[{side}]" for side in range(5)))
    expect(problem_on(page)).to_contain_text("This die has no number")
    expect(ringed(page)).to_have_attribute("data-place", "die")
    paint(page, "1 dot", "die[0]")
    page.get_by_role("spinbutton", name="Pieces").fill("1")
    name_the_box(page, NAME)

    tap(page, button(page, "Try it"))
    trial = page.get_by_role("dialog", name="Try it")
    expect(trial.get_by_role("listitem")).to_contain_text(
        ["About 1 minute", "Tough", "hardly ever"]
    )
    expect(trial).to_contain_text("200 games")
    tap(page, button(trial, "Change it"))

    play(page)
    expect(page.locator(".dino-mover").last).to_have_attribute("data-space", "13")
    with a_move(page):
        page.locator(".dino-die").tap(force=True)

    find_again(page, devices, VALLEY, NAME)
    expect_at(page, "path[2]", "in the canyon")


@pytest.mark.one_device
def test_temple_tiles_are_painted_played_and_found_again_and_the_idol_keeps_their_timers(devices):
    page = start_box(devices, TEMPLE)
    tap(page, button(page, "Backs"))
    expect(place(page, "tiles[0][1][0]")).to_be_in_viewport()
    paint(page, "Obstacle", "tiles[0][0][3]", "tiles[4][1][0]", "tiles[1][0][0]")
    expect(problem_on(page)).to_contain_text("Runner 1 must start on the front of tile 2")
    turn_to(page, "Timers")
    tap(page, problem_on(page))
    expect(ringed(page)).to_have_attribute("data-place", "tiles[1][0]")
    expect(ringed(page)).to_be_in_viewport()
    assert_accessible(page)
    tap(page, button(page, "Undo"))
    turn_to(page, "Dice")
    paint(page, "3", "die[0]")
    tap(page, button(page, "Less: Dice"))
    turn_to(page, "Timers")
    name_the_box(page, NAME)
    first_turn = page.get_by_role("spinbutton", name="Easy: First turn")
    tap(page, first_turn)
    page.keyboard.type("31")
    page.reload()
    expect(first_turn).to_have_value("31")

    play(page)
    with a_move(page):
        page.locator(".tr-idol").tap(force=True)
    expect(page.locator(".tr-die")).to_have_count(4)

    find_again(page, devices, TEMPLE, NAME)
    for space in ("tiles[0][0][3]", "tiles[4][1][0]"):
        expect_at(page, space, "Obstacle")
    expect_at(page, "tiles[1][0][0]", "Start of runner 1")

    page.goto(devices.address("idol"))
    button(page, "Timers from").tap()
    tap(page, button(page.get_by_role("dialog"), NAME))
    page.reload()
    expect(page.locator(".tr-round")).to_contain_text("31 seconds")


@pytest.mark.one_device
def test_temple_cards_are_painted_played_found_again_and_saved_as_a_file(devices, tmp_path):
    page = start_box(devices, IDOL)
    paint(page, "Skull", "cards[0][0]")
    paint(page, "Add a card", "cards[0][1]")
    turn_to(page, "Tokens")
    paint(page, "9", "tokens.gold[0]")
    name_the_box(page, NAME)

    play(page)
    for team in (0, 1):
        with a_move(page):
            page.locator(f".idol-tent[data-team='{team}'] .idol-ready").tap(force=True)
    expect(page.get_by_role("img", name="8 cards in the deck").first).to_be_visible()

    find_again(page, devices, IDOL, NAME)
    expect_at(page, "cards[1][0]", "[Ss]kull")
    tap(page, page.locator(".bench-name"))
    with page.expect_download() as download:
        tap(page, button(page, "Save as a file"))
    text = download.value.path().read_text("utf-8")
    assert tomllib.loads(text)["tokens"]["gold"][:2] == [9, 3]

    file = tmp_path / "den.toml"
    file.write_text(text.replace("gold = [9", "gold = [8"), "utf-16")
    tap(page, button(page, "Done"))
    tap(page, button(page, "Back to the shelf"))
    tap(page, button(page, "Dinosaur Escape"))
    expect(button(page, "The Valley")).to_be_visible()
    devices.expect_error("status of 400")
    page.locator("input[type=file]").set_input_files(file)
    turn_to(page, "Tokens")
    expect_at(page, "tokens.gold[0]", "8")


@pytest.mark.one_device
def test_a_draft_made_by_keyboard_outlasts_back_a_reload_and_a_second_tab(devices):
    page = start_box(devices, TEMPLE)
    place(page, "tiles[0][0][1]").focus()
    for key in ("3", "Enter", "ArrowRight"):
        page.keyboard.press(key)
    # Space acts as it is let go, so its button must outlast a redraw.
    page.keyboard.down("Space")
    page.set_viewport_size({"width": 640, "height": 640})
    page.evaluate("async () => { for (const _ of '123') await new Promise(requestAnimationFrame) }")
    page.keyboard.up("Space")
    expect_at(page, "tiles[0][0][2]", "Boost")
    page.go_back()
    expect(page.get_by_role("region", name="Our boxes").get_by_role("button")).to_have_count(1)
    page.go_forward()
    page.reload()
    expect_at(page, "tiles[0][0][1]", "Boost")

    other = page.context.new_page()
    other.goto(page.url)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    paint(other, "Magnet", "tiles[1][0][0]")
    expect(problem_on(other)).to_be_visible()
    expect_at(page, "tiles[1][0][0]", "Magnet")
    assert not [url for url in asked if url.endswith("/problem")]
    page.keyboard.press("Control+z")
    page.keyboard.press("Control+z")
    expect_at(other, "tiles[0][0][2]", "Plain stone")
    expect_at(other, "tiles[0][0][1]", "Boost")
