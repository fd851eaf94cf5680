"""The pseudo-locale marks no line that a translation lacks, so any English on a screen fails."""

import pytest
from playwright.sync_api import expect

import narrow_escape
from tests.support.browser import PHONE
from tests.support.choosers import team_zero_wins, without_rerolls
from tests.support.idol import idol
from tests.support.newcomers import SEASONED
from tests.support.pages import a_move, assert_accessible, prompt_of, wait_until_drawn
from tests.support.shell import TITLE, button
from tests.support.valley_page import BRISK, bots_game, make_move, opening_of, record_of
from tests.support.wording import worded

NAMES = {"en": "English", "es": "Español", "fr": "Français"}
IDOL = ".tr-idol:enabled:not(.tr-held, [aria-disabled=true])"
TAPS = {"start": IDOL, "stop": IDOL, "ready": ".idol-ready:enabled"}


def expect_language(page, code):
    expect(page.locator("html")).to_have_attribute("lang", code)


def choose(page, code):
    button(page, NAMES[code]).press("Enter")
    expect_language(page, code)


def valley():
    """Each game gives its opening, and then the moves that are due, from a view and the legal."""
    match = bots_game(1, rules="hard")
    moves = iter(narrow_escape.replay(record_of(match)).record()["steps"])
    return record_of(opening_of(match)), lambda _, __, legal: next(moves)["move"] if legal else None


def temple():
    game = narrow_escape.new_game("temple-run", players=2, seed=1, options={"level": "off"})
    return game.record(), without_rerolls


def race():
    return idol().record(), team_zero_wins


@pytest.mark.sample(1)
@pytest.mark.parametrize("game", [valley, temple, race])
def test_a_game_is_played_in_french_and_in_spanish_at_one_table(server, devices, game):
    record, choose_move = game()
    room = server.plant(record)
    pages = {
        code: devices.open_room(room, [key], size=PHONE, locale=code, script=BRISK + SEASONED)
        for code, key in zip(("fr", "es"), room.keys, strict=True)
    }
    with server.connect(room.code, room.host_key, *room.keys) as host:
        while (state := host.state)["status"] != "over":
            for page in pages.values():
                wait_until_drawn(page, state["version"])
            for seat, page in enumerate(pages.values()):
                move = choose_move(state["view"], seat, state["legal"].get(str(seat), []))
                if not move:
                    continue
                if game is valley:
                    make_move(page, state["view"], move)
                elif move["do"] in TAPS:
                    page.locator(TAPS[move["do"]]).press("Enter")
                else:
                    host.move(seat, move)
                break
            host.until(lambda later: later["version"] > state["version"])
    for code, page in pages.items():
        expect_language(page, code)
        expect(page.get_by_role("region", name=worded("Result", code))).to_be_visible()


@pytest.mark.one_device
def test_the_language_is_the_browsers_then_a_links_then_the_one_chosen(devices):
    page = devices.open(size=PHONE, locale="es-MX")
    expect(button(page, worded("Our family", "es"))).to_be_visible()
    expect_language(page, "es")
    page.goto(f"{devices.address('')}?lang=fr")
    button(page, worded(f"Play here: {TITLE}", "fr")).first.click()
    button(page, "Langue").click()
    expect(button(page, "Français")).to_have_attribute("aria-pressed", "true")
    assert_accessible(page)
    choose(page, "en")
    expect(button(page, "Add a player")).to_be_visible()
    page.goto(f"{devices.address('')}?lang=fr")
    expect(button(page, "Our family")).to_be_visible()
    choose(page, "es")
    expect(button(page, "Our family")).to_have_count(0)
    expect(button(page, "Español")).to_be_focused()


def test_a_change_of_language_keeps_a_half_typed_room_code(devices):
    page = devices.open(size=PHONE)
    page.get_by_label("Room code").fill("KG")
    choose(page, "fr")
    expect(page.get_by_label("Code de la salle")).to_have_value("KG")


def test_a_change_of_language_keeps_the_turn_and_the_line_and_a_failed_one_changes_nothing(
    server, devices
):
    devices.expect_error("net::ERR_FAILED")
    room = server.plant(temple()[0])
    page = devices.open_room(room, [room.host_key, *room.keys], size=PHONE, script=SEASONED)
    with a_move(page):
        page.locator(IDOL).press("Enter")
    page.locator(".tr-die:enabled").first.press("Enter")
    sockets, english = [], prompt_of(page).text_content()
    page.on("websocket", sockets.append)
    page.route("**/temple_run/locales/es.json", lambda route: route.abort())

    button(page, "Menu").press("Enter")
    button(page, "Español").press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Can't reach the game.")
    expect_language(page, "en")
    choose(page, "fr")
    expect(page.locator(".tr-die[aria-pressed=true]")).to_have_count(1)
    expect(prompt_of(page)).not_to_have_text(english)
    with a_move(page):
        page.locator(IDOL).press("Enter")
    assert sockets == []
