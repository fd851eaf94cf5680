"""The camp and the Temple Race, when hands, keys, screens and lines do not go the easy way."""

from itertools import count

from playwright.sync_api import expect

from narrow_escape.core.plain import plain
from narrow_escape.games.throw_me_the_idol.race.advice import position
from narrow_escape.games.throw_me_the_idol.words import words
from tests.support.browser import PHONE
from tests.support.idol import (
    best_move,
    idol,
    is_winning,
    play_round,
    race_until,
    start_race,
    win_race,
)
from tests.support.idol_page import Side, fingers_on, middle
from tests.support.pages import a_move, assert_accessible, wait_until_drawn
from tests.support.pseudo_locale import unmarked

_CUTTABLE = """const Socket = WebSocket;
window.WebSocket = class extends Socket {
    constructor(url) { super(url); window.line = this; }
    send(text) { if (!window.isCut) super.send(text); }
}"""
_TIME_MOMENTS = """window.moments = [];
new MutationObserver(() => {
    const text = document.querySelector(".idol-moment h2")?.textContent;
    if (text !== moments.at(-1)?.text) moments.push({ text, at: performance.now() });
}).observe(document, { subtree: true, childList: true })"""


def path_of(client):
    return client.view["teams"][0]["path"]


def test_two_players_can_tap_ready_at_once_and_a_cancelled_touch_is_no_tap(server, devices):
    room = server.plant(idol().record())
    page = devices.open_room(room, room.keys, touch=True)
    touch, buttons = fingers_on(page), [middle(each) for each in page.locator(".idol-ready").all()]
    with server.connect(room.code, room.host_key) as host:
        touch("touchStart", buttons)
        touch("touchCancel", [])
        host.do("pause")
        assert [team["ready"] for team in host.view["teams"]] == [False, False]
        wait_until_drawn(page, host.do("resume")["version"])
        touch("touchStart", buttons)
        touch("touchEnd", [])
        host.until(lambda state: state["view"]["phase"] == "countdown")


def test_no_interruption_lays_a_dragged_card(server, devices):
    game = start_race(idol(judge="at-the-end"))
    room = server.plant(game.record())
    page = devices.open_room(room, room.keys[:1], size=PHONE, touch=True)
    side, touch, move = Side(page, 0), fingers_on(page), best_move(game.view(None), 0)
    dragged = page.locator(".idol-floating:visible")

    def drag():
        touch("touchStart", [side.turn(move)])
        touch("touchMove", [side.spot(move)])
        expect(dragged).to_have_count(1)

    with server.connect(room.code, room.host_key) as host:
        drag()
        touch("touchCancel", [])
        drag()
        host.do("pause")
        wait_until_drawn(page, host.do("resume")["version"])
        touch("touchEnd", [])
        drag()
        page.set_viewport_size({"width": PHONE["height"], "height": PHONE["width"]})
        expect(dragged).to_have_count(0)
        touch("touchMove", [side.spot(move)])
        touch("touchEnd", [])
        drag()
        page.reload()
        touch("touchEnd", [])
        expect(side.slot(move["card"])).to_be_visible()
        host.do("pause")
        assert len(path_of(host)) == 1


def test_a_card_laid_on_a_dead_line_outlasts_a_turned_screen_and_a_pause(server, devices):
    game = start_race(idol())
    room = server.plant(game.record())
    page = devices.open_room(room, room.keys, touch=True, script=_CUTTABLE)
    side, move = Side(page, 0), best_move(game.view(None), 0)
    page.evaluate("window.isCut = true")
    side.drag(move)
    page.set_viewport_size({"width": 768, "height": 1024})
    expect(side.element).to_have_css("width", "768px")
    assert side.laid(move["card"]).count() == 1
    with server.connect(room.code, room.host_key) as host:
        wait_until_drawn(page, host.do("pause")["version"])
        with page.expect_websocket() as opened:
            page.evaluate("window.isCut = false; line.close()")
        opened.value.wait_for_event("framereceived", lambda text: '"refused"' in text)
        host.do("resume")
        host.until(lambda _: len(path_of(host)) == 2)
        assert {"do": "place"} | path_of(host)[-1] == move


def test_a_card_laid_on_a_dead_line_outlasts_a_reload(server, devices):
    game = start_race(idol())
    room = server.plant(game.record())
    page = devices.open_room(room, room.keys[:1], size=PHONE, script=_CUTTABLE)
    move = best_move(game.view(None), 0)
    page.evaluate("window.isCut = true")
    Side(page, 0).drag(move)
    page.reload()
    with server.connect(room.code) as watcher:
        watcher.until(lambda _: len(path_of(watcher)) == 2)
        assert {"do": "place"} | path_of(watcher)[-1] == move


def test_a_card_laid_on_a_dead_line_is_not_played_in_a_later_race(server, devices):
    game = start_race(idol(judge="at-the-end", deck="real"))
    room = server.plant(game.record())
    page = devices.open_room(room, room.keys[:1], size=PHONE, script=_CUTTABLE)
    page.evaluate("window.isCut = true; line.onmessage = null")
    Side(page, 0).drag(best_move(game.view(None), 0))
    with server.connect(room.code, room.host_key, *room.keys) as others:
        while others.view["phase"] == "race":
            others.move(1, best_move(others.view | {"now": others.state["version"]}, 1))
        others.move(1, {"do": "award", "tokens": [[], []]})
        for seat in (0, 1):
            others.move(seat, {"do": "ready"})
        version = others.until(lambda state: state["view"]["phase"] == "race")["version"]
        page.evaluate("Date.now = ((now) => () => now() + 5000)(Date.now); null")
        with page.expect_websocket() as opened:
            page.evaluate("window.isCut = false; line.close()")
        opened.value.wait_for_event("framereceived", lambda text: '"refused"' in text)
        wait_until_drawn(page, version)
        expect(page.locator(".idol-laid")).to_have_count(1)
        others.do("pause")
        assert len(path_of(others)) == 1


def test_the_keys_are_shown_in_the_camp_and_work_at_once_on_any_layout(server, devices):
    room = server.plant(idol().record())
    expect(devices.open_room(room, room.keys).locator(".idol-camp .idol-keys")).to_be_visible()

    game = start_race(idol(refill="by-hand"))
    room = server.plant(game.record())
    page = devices.open_room(room, room.keys[:1])
    side, keyboard = Side(page, 0), page.context.new_cdp_session(page)
    for key, code in (("&", "Digit1"), ("\N{CYRILLIC SMALL LETTER KA}", "KeyR")):
        keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})
    expect(side.slot(game.view(None)["teams"][0]["row"][0])).to_have_attribute("data-turn", "1")

    with a_move(page):
        side.drag(best_move(game.view(None), 0))
    with a_move(page):
        side.button("Turn over a card").press("Enter")
    expect(side.element.get_by_role("application")).to_be_focused()


def one_card_from_the_idol(wrong_cards):
    games = (start_race(idol(seed=seed, judge="at-the-end")) for seed in count())
    return next(game for game in games if races_to_the_last_card(game, wrong_cards))


def races_to_the_last_card(game, wrong_cards):
    for _ in range(wrong_cards):
        side = position(game.view(None), 0)
        wrong = set(side.layout.placements(side.row, matching=False)) - set(side.matches())
        game.play(0, {"do": "place"} | plain(max(wrong, key=lambda spot: (spot.y, spot))))
    race_until(game, lambda view: is_winning(view, 0) or not view["teams"][0]["deck"])
    return is_winning(game.view(None), 0)


def test_every_wrong_card_has_its_joint_marked_and_can_be_seen_again(server, devices):
    game = one_card_from_the_idol(wrong_cards=2)
    room = server.plant(game.record())
    page = devices.open_room(room, room.keys[:1], size=PHONE)
    Side(page, 0).drag(best_move(game.view(None), 0))
    evidence = page.get_by_role("dialog", name="These cards matched nothing")
    with a_move(page):
        evidence.get_by_role("button", name="On to the challenge").click()
    page.reload()
    page.get_by_role("button", name="See the wrong cards again").click()
    for marks in (evidence.locator(".idol-wrong"), evidence.locator(".idol-clash")):
        expect(marks).to_have_count(2)
        for mark in marks.all():
            expect(mark).to_be_in_viewport(ratio=0.99)
    assert_accessible(page)


def test_with_reduced_motion_a_races_result_stays_long_enough_to_read(server, devices):
    game = one_card_from_the_idol(wrong_cards=0)
    room = server.plant(game.record())
    page = devices.open_room(room, room.keys[:1], size=PHONE, reads=True, script=_TIME_MOMENTS)
    Side(page, 0).drag(best_move(game.view(None), 0))
    page.wait_for_function("() => moments.length > 1")
    result, after, *_ = page.evaluate("moments")
    assert after["at"] - result["at"] > 2000


def test_tokens_of_two_kinds_are_both_named(server, devices):
    room = server.plant(win_race(idol(deck="real")).record())
    page = devices.open_room(room, size=PHONE, reads=True, script=_TIME_MOMENTS)
    with server.connect(room.code, room.keys[0]) as player:
        player.move(0, {"do": "award", "tokens": [["wood", "gold"], []]})
    told = page.wait_for_function("() => moments[0]?.text").json_value()
    assert "earns wood and gold!" in unmarked(told)


def test_a_late_camp_shows_every_ready_and_name_on_an_upright_tablet(server, devices):
    game = idol(12)
    for _ in range(2):
        play_round(game, 0, (3, 3))
    room = server.plant(game.record(), seats=[{"name": "Christopher Robin"}] * 12)
    devices.expect_words("Christopher Robin")
    page = devices.open_room(room, room.keys, size={"width": 768, "height": 1024})
    is_whole = "(all) => all.every((e) => e.scrollHeight <= e.clientHeight + 1)"
    assert page.locator(".idol-people, .idol-person > span").evaluate_all(is_whole)

    page.emulate_media(forced_colors="active")
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    for team in (0, 1):
        ready = page.locator(f".idol-tent[data-team='{team}'] .idol-ready")
        expect(ready).to_be_in_viewport(ratio=0.99)
        expect(ready).not_to_have_css("background-image", "none")


def test_a_tv_offers_no_peek(server, devices):
    game = idol()
    play_round(game)
    room = server.plant(game.record())
    tv = devices.open_room(room, [room.host_key])
    expect(tv.locator(".idol-tent .idol-token")).not_to_have_count(0)
    expect(tv.get_by_role("button", name="Hold to peek")).to_have_count(0)


def test_one_step_and_one_card_are_singular():
    assert words("race.steps_to_go", name="Fox", count=1) == "Fox has 1 step to go"
    assert words("race.deck", count=1) == "1 card in the deck"
