"""Throw Me the Idol in the browser: the race on each kind of screen, and the tokens."""

from itertools import count

import pytest
from playwright.sync_api import expect

from narrow_escape.core.plain import plain
from narrow_escape.games.throw_me_the_idol.race.advice import position
from tests.support.browser import PHONE, TABLET, TV
from tests.support.idol import (
    NAME,
    best_move,
    explore,
    idol,
    is_winning,
    play_round,
    race_until,
    start_race,
)
from tests.support.idol_page import Side, fingers_on, middle
from tests.support.pages import (
    a_move,
    assert_accessible,
    assert_no_scrolling,
    ending_of,
    wait_until_drawn,
)
from tests.support.pseudo_locale import unmarked


def wrong_move(view, number=0):
    """A card that lies flat just ahead of the start card, and matches nothing."""
    side = position(view, number)
    wrong = set(side.layout.placements(side.row, matching=False)).difference(side.matches())
    return {"do": "place"} | plain(min(spot for spot in wrong if (spot.y, spot.turn) == (1, 0)))


def laid_last(client, number, length):
    state = client.until(lambda state: len(state["view"]["teams"][number]["path"]) == length)
    return {"do": "place"} | state["view"]["teams"][number]["path"][-1]


def test_a_whole_game_is_played_by_dragging_on_one_tablet(server, devices):
    room = server.plant(idol(seed=2, way=["shortest", "shorter"]).record())
    page = devices.open_room(room, room.keys, touch=True)
    assert_accessible(page)
    with server.connect(room.code) as watcher:
        for winner in (0, 1, 0):
            for number in (0, 1):
                with a_move(page):
                    page.locator(f".idol-tent[data-team='{number}'] .idol-ready").press("Enter")
            watcher.until(lambda state: state["view"]["phase"] == "race")
            for step in count():
                if watcher.view["phase"] != "race":
                    break
                wait_until_drawn(page, version := watcher.state["version"])
                Side(page, winner).play(best_move(watcher.view | {"now": step}, winner))
                watcher.until(lambda state, seen=version: state["version"] > seen)
            assert watcher.view["race_winners"] == winner
            page.get_by_role("button", name="Result").click()
            scores = {"ladder": (3, 0), "duel": (3, None), "block": (3, None)}
            first, second = scores[shape := watcher.view["challenge"]["shape"]]
            if shape == "block" and winner == 1:
                first, second = None, 0
            for number, score in enumerate((first, second)):
                if score is not None:
                    page.locator(f"[data-key='{number}/{score}']").click()
            page.get_by_role("button", name="Yes").press("Enter")
            watcher.until(lambda state: state["view"]["phase"] != "challenge")
            wait_until_drawn(page, watcher.state["version"])
        points = [sum(each["value"] for each in side["tokens"]) for side in watcher.view["teams"]]
    expect(ending_of(page)).to_contain_text("Team Indiana Jones wins!")
    expect(ending_of(page)).to_contain_text(f"{points[0]} points to {points[1]}")


def test_both_teams_drag_at_once_on_a_tablet_that_lies_between_them(server, devices):
    game = start_race(idol())
    room = server.plant(game.record())
    page = devices.open_room(room, room.keys, touch=True)
    sides = [Side(page, number) for number in (0, 1)]
    moves = [best_move(game.view(None), number) for number in (0, 1)]
    starts = [side.turn(move) for side, move in zip(sides, moves, strict=True)]
    ends = [side.spot(move) for side, move in zip(sides, moves, strict=True)]
    touch = fingers_on(page)
    touch("touchStart", starts)
    touch("touchMove", ends)
    expect(page.locator(".idol-floating:visible")).to_have_count(2)
    touch("touchEnd", [])
    with server.connect(room.code) as watcher:
        assert [laid_last(watcher, number, 2) for number in (0, 1)] == moves


def test_a_second_finger_on_the_turn_button_turns_a_dragged_card_once(server, devices):
    game = start_race(idol())
    room = server.plant(game.record())
    page = devices.open_room(room, room.keys[:1], size=PHONE, touch=True)
    side, card = Side(page, 0), game.view(None)["teams"][0]["row"][0]
    touch, start = fingers_on(page), middle(side.slot(card))
    dragged = start | {"x": start["x"] + 30}
    touch("touchStart", [start])
    touch("touchMove", [dragged])
    expect(side.button("Turn the card")).to_be_visible()
    touch("touchStart", [dragged, middle(side.button("Turn the card"))])
    touch("touchEnd", [])
    expect(page.locator(".idol-floating:visible")).to_have_count(0)
    expect(side.slot(card)).to_have_attribute("data-turn", "1")


def test_moves_sent_at_the_same_instant_are_all_applied_and_give_one_winner(server):
    game, scripts = start_race(idol()), ([], [])
    room = server.plant(game.record())
    for number, script in enumerate(scripts):
        while not is_winning(game.view(None), number):
            script.append(best_move(game.view(None), number))
            explore(game, number)
        script.append(best_move(game.view(None), number))
    with (
        server.connect(room.code, room.keys[0]) as first,
        server.connect(room.code, room.keys[1]) as second,
    ):
        clients = list(enumerate((first, second)))
        for part in (slice(None, -1), slice(-1, None)):
            sent = [
                (n, c, f"{part}{k}", m) for n, c in clients for k, m in enumerate(scripts[n][part])
            ]
            for seat, client, name, move in sent:
                client.send({"type": "move", "id": name, "seat": seat, "move": move})
            replies = [reply_of(client, name) for _, client, name, _ in sent]
            assert part.start or set(replies) == {"ack"}
        assert sorted(replies) == ["ack", "refused"]
        view = first.until(lambda state: state["view"]["phase"] == "challenge")["view"]
    assert view["race_winners"] == replies.index("ack")
    assert sum(len(side["tokens"]) for side in view["teams"]) == 1


def reply_of(client, name):
    while not (found := [each for each in client.heard if each.get("id") == name]):
        client.receive()
    return found[0]["type"]


def test_tap_tap_the_keyboard_and_taking_back_work_on_a_phone(server, devices):
    game = start_race(idol())
    room = server.plant(game.record())
    page = devices.open_room(room, room.keys[:1], size=PHONE)
    side, move = Side(page, 0), best_move(game.view(None), 0)
    expect(page.locator(".idol-glow, .idol-hinted")).to_have_count(0)
    assert_accessible(page)
    assert_no_scrolling(page)
    with server.connect(room.code) as watcher:
        side.turn(move)
        with a_move(page):
            page.mouse.click(**side.spot(move))
        assert laid_last(watcher, 0, 2) == move
        with a_move(page):
            side.button("Take back").click()
        laid_last(watcher, 0, 1)
        expect(side.element.locator(".idol-slot")).to_have_count(4)

        side.slot(move["card"]).press("Enter")
        words = (
            unmarked(side.element.locator("[aria-live]").text_content()).replace(",", "").split()
        )
        across, up = move["x"] - int(words[1]), move["y"] - int(words[3].rstrip("."))
        keys = ["r"] * 4 + ["ArrowUp"] * up + ["ArrowDown"] * -up
        for key in [*keys, *["ArrowRight"] * across, *["ArrowLeft"] * -across, "Enter"]:
            page.keyboard.press(key)
        assert laid_last(watcher, 0, 2) == move


_NOTE_HOLDS = """new MutationObserver(() => {
    window.wasHeld ||= Boolean(document.querySelector(".idol-held-back .idol-wrong"));
}).observe(document, { subtree: true, childList: true })"""


def test_a_wrong_card_comes_back_and_holds_the_explorer_for_a_moment(server, devices):
    game = start_race(idol())
    room = server.plant(game.record())
    page = devices.open_room(room, room.keys[:1], size=PHONE, script=_NOTE_HOLDS)
    side, move = Side(page, 0), wrong_move(game.view(None))
    side.drag(move)
    page.wait_for_function("() => window.wasHeld && !document.querySelector('.idol-held-back')")
    expect(side.slot(move["card"])).to_be_visible()
    expect(side.laid(move["card"])).to_have_count(0)
    with a_move(page):
        side.drag(best_move(game.view(None), 0))


def test_a_card_is_on_the_floor_before_the_server_has_heard_of_it(server, devices):
    game = start_race(idol())
    room = server.plant(game.record())
    page = devices.open_room(room, room.keys[:1], size=PHONE)
    page.evaluate("WebSocket.prototype.send = () => {}; null")
    side, move = Side(page, 0), best_move(game.view(None), 0)
    side.drag(move)
    assert (side.laid(move["card"]).count(), side.slot(move["card"]).count()) == (1, 0)


def test_with_the_help_matches_glow_and_the_card_turns_itself(server, devices):
    game = start_race(idol())
    room = server.plant(
        game.record(), seats=[{"helps": {NAME: {"matches": True, "coach": True}}}, {}]
    )
    page = devices.open_room(room, room.keys[:1], size=PHONE)
    side = Side(page, 0)
    side.button("nudge").click()
    expect(page.get_by_text("Look for the").first).to_be_attached()
    move = next(move for move in game.legal_moves(0) if move["turn"] and move["y"] > 0)
    page.mouse.click(**middle(side.slot(move["card"])))
    fits = [each for each in game.legal_moves(0) if each["card"] == move["card"]]
    expect(page.locator(".idol-glow")).to_have_count(len(fits))
    page.mouse.click(**side.spot(move))
    with server.connect(room.code) as watcher:
        assert laid_last(watcher, 0, 2) in fits


def test_a_teammate_points_and_refills_while_the_tv_shows_both_paths(server, devices):
    game = start_race(idol(4, refill="by-hand"))
    room = server.plant(game.record())
    tv = devices.open_room(room, [room.host_key], size=TV)
    explorer, mate = (Side(devices.open_room(room, [room.keys[n]], size=PHONE), 0) for n in (0, 2))
    move = best_move(game.view(None), 0)
    mate.drag(move)
    expect(explorer.element.locator(".idol-pointed")).to_be_visible()
    expect(explorer.slot(move["card"]).locator(".idol-pointer")).to_be_visible()
    explorer.drag(move)
    expect(Side(tv, 0).laid(move["card"])).to_be_visible()
    expect(Side(tv, 1).element.locator(".idol-laid")).to_be_in_viewport()
    mate.play({"do": "draw"})
    expect(explorer.element.locator(".idol-slot")).to_have_count(3)
    assert_no_scrolling(tv)


def test_recycling_shows_which_cards_come_back(server, devices):
    def is_out_of_cards(view):
        return not view["teams"][0]["row"]

    games = (start_race(idol(seed=seed)) for seed in count())
    room = server.plant(next(g for g in games if race_until(g, is_out_of_cards)).record())
    side = Side(devices.open_room(room, room.keys[:1], size=PHONE), 0)
    expect(side.element.locator(".idol-glow")).to_have_count(2)
    side.play({"do": "recycle"})
    expect(side.element.locator(".idol-slot")).to_have_count(2)


_NOTE_EVIDENCE = """new MutationObserver(() => {
    const shown = document.querySelector(".idol-wrong-path");
    const marked = shown?.querySelectorAll(".idol-wrong").length;
    if (shown) window.evidence ??= [shown.textContent, marked];
}).observe(document, { subtree: true, childList: true })"""


def test_the_card_that_cost_a_team_the_race_is_shown(server, devices):
    game = start_race(idol(judge="at-the-end"))
    game.play(0, wrong_move(game.view(None)))
    assert race_until(game, lambda view: is_winning(view, 0))
    room = server.plant(game.record())
    page = devices.open_room(room, room.keys[:1], size=PHONE, script=_NOTE_EVIDENCE)
    Side(page, 0).drag(best_move(game.view(None), 0))
    text, marked = page.wait_for_function("() => window.evidence").json_value()
    assert "This card matched nothing!" in unmarked(text)
    assert "Team René Belloq wins the race." in unmarked(text)
    assert marked == 1


def test_numbers_reach_a_teams_own_phone_and_a_shared_screen_only_while_it_peeks(server, devices):
    game = idol()
    play_round(game, 0, (0, 1))
    gold = str(game.view(0)["teams"][0]["tokens"][0]["value"])
    room = server.plant(game.record())
    phone = devices.open_room(room, room.keys[:1], size=PHONE)
    expect(phone.locator(".idol-tent .idol-token text")).to_have_text([gold])
    expect(phone.get_by_role("button", name="Hold to peek")).to_have_count(0)
    tablet = devices.open_room(room, room.keys)
    numbers = tablet.locator(".idol-token text")
    expect(numbers).to_have_count(0)
    tablet.get_by_role("button", name="peek at team Indiana").hover()
    tablet.mouse.down()
    expect(numbers).to_have_text([gold])
    tablet.mouse.up()
    expect(numbers).to_have_count(0)


@pytest.mark.parametrize("size", [PHONE, TABLET], ids=["phone", "tablet"])
def test_twelve_players_fit_on_the_screen_and_can_pick_their_explorer(server, devices, size):
    room = server.create_room(NAME, players=12)
    page = devices.open_room(room, room.keys, size=size)
    for button in page.locator(".idol-tent button:visible").all():
        expect(button).to_be_in_viewport(ratio=0.99)
    picked = page.locator("button.idol-person").last
    name = picked.text_content()
    picked.click()
    expect(page.locator(".idol-explorer").last).to_contain_text(name)


def test_a_box_with_other_symbols_gets_a_different_picture_for_each(server, devices, tmp_path):
    box = tmp_path / "box.toml"
    cards = [["<b>", "<b>", *(f"{card}{door}" for door in range(4))] for card in "abcd"]
    box.write_text(f"cards = {cards}", encoding="utf-8")
    room = server.plant(start_race(idol(components=box)).record())
    page = devices.open_room(room, room.keys[:1], size=PHONE)
    symbols = page.locator(":is(.idol-slot, .idol-laid) .idol-symbol")
    expect(symbols).to_have_count(24)
    assert len(set(symbols.evaluate_all("(all) => all.map((each) => each.innerHTML)"))) == 17
