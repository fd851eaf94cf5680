"""The lobby, the ending and the awards, as scenes in a game's world."""

import pytest
from playwright.sync_api import expect

from narrow_escape import new_game
from narrow_escape.games import KITS
from tests.support.browser import PHONE, TV
from tests.support.pages import assert_accessible, drawn_version, ending_of
from tests.support.rooms import device
from tests.support.shell import GAME, TITLE, button, card_of, finished_game, in_settings

CAST = [{"character": character} for character in ("fox", "frog", "owl")]
_ANIMATED = """() => document.getAnimations()
    .flatMap((animation) => animation.effect.getKeyframes())
    .flatMap(Object.keys)"""
_TIMING = {"offset", "computedOffset", "easing", "composite"}


def whole_screen(page):
    return {"x": 0, "y": 0, **page.viewport_size}


def test_the_qr_code_is_big_on_a_tv_and_one_tap_away_on_a_shared_tablet(devices):
    tv = devices.open(size=TV)
    button(tv, f"With phones: {TITLE}").click()
    assert tv.locator(".qr").bounding_box()["height"] > TV["height"] / 3

    tablet = devices.open()
    button(tablet, f"Play here: {TITLE}").click()
    expect(button(tablet, "Start")).to_be_enabled()
    expect(tablet.locator(".qr")).to_have_count(0)
    button(tablet, "Invite").click()
    expect(tablet.locator(".qr")).to_be_visible()


def test_only_a_newcomer_makes_an_entrance_and_only_transforms_and_opacity_move(server, devices):
    room = server.create_room(GAME, start=False, seats=CAST[:2])
    page = devices.open_room(room, [room.host_key], calm=False, size=PHONE)
    card_of(page, "Frog").locator(".figure").evaluate("(it) => it.getAnimations()[0]?.finished")
    page.evaluate(
        """() => {
            window.entered = [];
            addEventListener("animationstart", ({ animationName, target }) => {
                const name = target.closest(".actor")?.querySelector(".player-name").textContent;
                if (animationName === "drop-in") entered.push(name.replaceAll("\\u200b", ""));
            });
        }"""
    )
    with server.connect(room.code, device=device("guest")) as guest:
        guest.do("join", character="owl")
        page.wait_for_function("() => entered.length > 0")
    assert page.evaluate("entered") == ["Owl"]
    assert set(page.evaluate(_ANIMATED)) - _TIMING == {"transform", "opacity"}


@pytest.mark.parametrize("kit", KITS.values(), ids=KITS)
@pytest.mark.sample(1)
def test_each_choice_of_a_setting_has_a_picture_of_its_own(server, devices, kit):
    room = server.create_room(kit.name, start=False, seats=CAST[:2])
    page = devices.open_room(room, [room.host_key, *room.keys])
    choices = sum(len(setting.choices) for setting in kit.settings)
    with in_settings(page) as settings:
        pictures = settings.locator(".choice-art")
        expect(pictures).to_have_count(choices)
        assert len(set(pictures.evaluate_all("(all) => all.map((it) => it.innerHTML)"))) == choices
        assert_accessible(page)


def test_a_guest_sees_the_hosts_choice_and_cannot_change_it(server, devices):
    room = server.create_room(GAME, start=False, seats=CAST, options={"level": "hard"})
    with in_settings(devices.open_room(room, room.keys[1:2], size=PHONE)) as settings:
        choices = settings.get_by_role("group", name="Level").get_by_role("button")
        expect(choices).to_have_text(["Hard"])
        expect(choices).to_be_disabled()


def test_the_stage_changes_with_the_game(server, devices):
    room = server.create_room(GAME, start=False, seats=CAST[:2])
    page = devices.open_room(room, [room.host_key, *room.keys])
    backdrop = page.locator(".scene-sky > img")
    valley = backdrop.get_attribute("src")
    button(page, "Change the game").click()
    button(page, "Throw Me the Idol").click()
    expect(backdrop).not_to_have_attribute("src", valley)
    expect(page.locator(".team .player-name")).to_have_text(["Fox", "Frog"])


def test_a_lobby_whose_world_is_broken_still_offers_its_settings_and_start(server, devices):
    devices.expect_error("no world")
    room = server.create_room(GAME, start=False, seats=CAST)
    broken = {"**/world.js": "throw new Error('no world')"}
    page = devices.open_room(room, [room.host_key, *room.keys], files=broken)
    with in_settings(page) as settings:
        expect(button(settings, "Beginner")).to_be_enabled()
    expect(button(page, "Start")).to_be_enabled()


@pytest.mark.one_device
def test_the_ending_and_the_awards_fill_the_screen_and_the_keyboard_keeps_its_place(
    server, devices
):
    game = finished_game("temple-run", players=3)
    winner = CAST[game.winners[0]]["character"].title()
    room = server.plant(game.record(), seats=CAST)
    page = devices.open_room(room, [room.host_key, *room.keys], size=PHONE)
    ending = ending_of(page)
    expect(ending.locator(".actor:has(.cheer) .nameplate")).to_have_text([winner])
    assert ending.bounding_box() == whole_screen(page)
    expect(page.get_by_text(f"{winner} wins!").filter(visible=True)).to_have_count(1)

    button(page, "Look at the board").press("Enter")
    expect(button(page, "Show the result")).to_be_focused()
    page.keyboard.press("Enter")
    expect(ending).to_be_focused()
    page.keyboard.press("Tab")
    expect(button(page, "Play again")).to_be_focused()

    button(page, "Awards").press("Enter")
    expect(page.locator(".awards .figure")).to_have_count(3)
    assert page.get_by_role("dialog").bounding_box() == whole_screen(page)


def test_the_arcades_ending_shows_the_score_and_leads_back_to_the_arcade(server, devices):
    options = {"arcade": "whip-swing", "challenges": "living-room"}
    game = new_game("throw-me-the-idol", players=2, seed=1, options=options)
    room = server.plant(game.record(), seats=CAST[:2])
    with server.connect(room.code, room.host_key, *room.keys) as table:
        table.move(0, {"do": "report", "scores": [1, 3]})
    page = devices.open_room(room, [room.host_key, *room.keys])
    drawn_version(page)
    expect(ending_of(page)).to_contain_text("Well played, Frog!")
    expect(ending_of(page)).to_contain_text("Fox scored 1. Frog scored 3.")
    page.get_by_role("link", name="Back to the Arcade").click()
    expect(page.locator(".dare-poster")).to_have_count(12)
