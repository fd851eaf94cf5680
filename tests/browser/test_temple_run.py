"""Temple Run in the browser. Each room holds a known game, so the library says what must show."""

import re
from itertools import count
from random import Random

import pytest
from playwright.sync_api import expect

from narrow_escape import Game, new_game, replay
from narrow_escape.core.plain import plain
from narrow_escape.games import new_match
from tests.games.temple_run.frozen import freeze_time
from tests.games.temple_run.table import START, STOP
from tests.support.browser import PHONE, SIZES, TV
from tests.support.ears import ears, hush
from tests.support.pages import (
    assert_accessible,
    assert_no_scrolling,
    ending_of,
    wait_until_drawn,
)

NAMES = ["Ada", "Bo", "Cy"]
HIGHLIGHTS = {"too_slow", "boosted", "stole", "tile_flipped", "collected"}
# No test is late on `easy` however slow the machine, and none waits long on `hard`.
TIMERS = """
throw_seconds = 0.3
timer.easy = { first = 600, step = 0, floor = 600 }
timer.hard = { first = 0.7, step = 0, floor = 0.7 }
"""
DELAY = """window.WebSocket = class extends WebSocket {
  send(text) { setTimeout(() => this.readyState === 1 && super.send(text), 125); }
  set onmessage(hear) { super.onmessage = hear && ((event) => setTimeout(hear, 125, event)); }
};"""


@pytest.fixture
def box(tmp_path):
    path = tmp_path / "box.toml"
    path.write_text(TIMERS, encoding="utf-8")
    return path


def plan_a_game(box):
    """The start and the steps of a short game with every highlight. Cy never stops in time."""
    for seed in count():
        options = {"level": ["easy", "off", "hard"]}
        match = new_match("temple-run", players=3, seed=seed, options=options, components=box)
        game, random, steps = Game(match), Random(seed), []
        opening = game.record()
        while game.winners is None and len(steps) < 26:
            seat = game.to_act[0]
            legal = game.legal_moves(seat)
            if STOP in legal and seat == 2:
                move = None
                game.advance(game.deadline)
            else:
                move = STOP if STOP in legal and random.random() < 0.7 else random.choice(legal)
                game.play(seat, move)
            steps.append((seat, move, game.view(None)))
        moves = {move["do"] for _, move, _ in steps if move}
        told = {event["kind"] for event in plain(match.events)}
        if game.winners and told >= HIGHLIGHTS and moves >= {"reroll", "roll"}:
            return opening, steps
    raise AssertionError("unreachable")


def plant(server, record, **helps):
    seats = [{"name": name, "helps": {"temple-run": helps}} for name in NAMES[: record["players"]]]
    return server.plant(record, seats=seats)


def rolled(box, dice, level="off"):
    """A two-player game whose first throw shows these dice, in any order."""
    for seed in count():
        game = new_game(
            "temple-run", players=2, seed=seed, options={"level": level}, components=box
        )
        game.play(0, START)
        if sorted(map(str, game.view(None)["dice"])) == sorted(map(str, dice)):
            return game
    raise AssertionError("unreachable")


def idol(page):
    return page.locator(".tr-idol")


def die(page, index):
    return page.locator(".tr-die").nth(index)


def steal_button(page, move):
    name = f"Take a {move['token'].title()} from {NAMES[move['seat']]}"
    return page.get_by_role("button", name=name)


def by_tapping(page, move):
    match move["do"]:
        case "reroll":
            for index in move["dice"]:
                die(page, index).tap()
            page.get_by_role("button", name="Throw", exact=True).tap()
        case "boost":
            page.get_by_role("button", name="Boost", exact=True).tap()
        case "steal":
            steal_button(page, move).tap()
        case _:
            idol(page).tap()


def by_keyboard(page, move):
    match move["do"]:
        case "reroll":
            for index in move["dice"]:
                page.keyboard.press(str(index + 1))
            page.keyboard.press("Enter")
        case "boost":
            page.keyboard.press("b")
        case "steal":
            number = steal_button(page, move).evaluate(
                "(button) => [...button.parentNode.querySelectorAll('button')].indexOf(button) + 1"
            )
            page.keyboard.press(str(number))
        case _:
            expect(idol(page)).to_be_enabled()
            page.keyboard.press("Space")


def assert_shows(page, view):
    shown = page.evaluate(
        """() => {
          const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
          const space = (mover) => mover.hasAttribute("display") ? null : +mover.dataset.space;
          return {
            runners: all(".tr-runner", space),
            monkey: all(".tr-monkey", space)[0],
            dice: all(".tr-die", ({ dataset: { face } }) => face === "monkey" ? face : +face),
            tiles: all(".tr-tile:not(.tr-coming)", (tile) => +tile.dataset.tile).reverse(),
            bank: all(".tr-bank .tr-count", (count) => parseInt(count.textContent)),
          };
        }"""
    )
    assert shown == {
        "runners": view["runners"],
        "monkey": view["monkey"],
        "dice": view["dice"] or shown["dice"],
        "tiles": list(range(view["tile"], view["tile"] + 5)),
        "bank": [view["bank"]["resurrect"], view["bank"]["boost"]],
    }


def play_through(server, room, steps, pages, act):
    """`pages` has the page of each seat, and may go on with others that watch."""
    with server.connect(room.code) as watcher:
        for index, (seat, move, view) in enumerate(steps):
            if move:
                act(pages[seat], move)
            if steps[index + 1 :] and steps[index + 1][1] is None:
                continue  # A turn that is running out may be over before it can be looked at.
            fields = ("phase", "turn", "round", "dice", "boosted", "tokens")
            before = watcher.state["version"]
            state = watcher.until(
                lambda state, view=view, before=before, fields=fields: (
                    state["version"] > before and all(state["view"][f] == view[f] for f in fields)
                )
            )
            for page in set(pages):
                wait_until_drawn(page, state["version"])
                assert_shows(page, view)
    for page in set(pages):
        expect(ending_of(page)).to_contain_text(f"{NAMES[view['winners'][0]]} wins!")
    assert replay(server.request(f"/api/rooms/{room.code}/record").json).winners == view["winners"]


def test_a_whole_game_by_keyboard_on_one_screen(server, devices, box):
    opening, steps = plan_a_game(box)
    room = plant(server, opening)
    page = devices.open_room(room, room.keys)
    play_through(server, room, steps, [page] * 3, by_keyboard)


def test_a_whole_game_on_phones_and_a_tv_with_250_ms_of_delay(server, devices, box):
    opening, steps = plan_a_game(box)
    room = plant(server, opening)
    phone = {"size": PHONE, "touch": True, "script": DELAY}
    ada = devices.open_room(room, room.keys[:1], **phone)
    others = devices.open_room(room, room.keys[1:], **phone)
    tv = devices.open_room(room, size=TV)
    play_through(server, room, steps, [ada, others, others, tv], by_tapping)


def test_a_tile_flies_to_the_front_in_full_motion(server, devices, box):
    opening, steps = plan_a_game(box)
    game = replay(opening)
    last = next(index for index, (_, _, view) in enumerate(steps) if view["tile"])
    for seat, move, _ in steps[:last]:
        game.play(seat, move) if move else game.advance(game.deadline)
    seat, move, view = steps[last]
    room = plant(server, game.record())
    spy = """window.flown = new Set();
      const animate = Element.prototype.animate;
      Element.prototype.animate = function (...how) {
        if (this.dataset.tile) flown.add(this.dataset.tile);
        return animate.apply(this, how);
      };"""
    page = devices.open_room(room, size=PHONE, calm=False, script=spy)
    with server.connect(room.code, room.host_key) as host:
        if host.state["status"] == "paused":
            host.do("resume")
        if move:
            host.move(seat, move)
        wait_until_drawn(page, host.until(lambda state: state["view"]["tile"])["version"])
    assert page.evaluate("[...flown]") == ["0", "5"]
    assert_shows(page, view)


def test_a_stop_counts_while_a_throw_is_still_on_its_way(server, devices, box):
    game = rolled(box, [0, 0, 1, 1, 2])
    game.advance(1000)
    room = plant(server, game.record())
    page = devices.open_room(room, room.keys, script=DELAY)
    with server.connect(room.code) as watcher:
        page.evaluate(
            """() => { for (const key of ["1", "Enter", " "])
              document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
            }"""
        )
        watcher.until(lambda state: state["view"]["phase"] != "rolling")
    told = [event["kind"] for message in watcher.heard for event in message.get("events", [])]
    assert told[:2] == ["threw", "stopped"]


def test_a_double_tap_on_the_idol_does_not_throw_the_turn_away(server, devices, box):
    room = plant(server, new_game("temple-run", players=2, components=box).record())
    page = devices.open_room(room, room.keys)
    freeze_time(page)
    idol(page).click()
    expect(idol(page)).to_have_attribute("data-mood", "running")
    expect(idol(page)).to_be_disabled()
    page.clock.resume()
    expect(idol(page)).to_be_enabled()


def test_the_clock_starts_only_when_the_voice_has_finished(server, devices, box):
    room = plant(server, new_game("temple-run", players=2, components=box).record())
    devices.voice = True
    page = devices.open_room(room, room.keys, script=ears(clip_seconds=60))
    freeze_time(page)
    page.get_by_role("button", name="Say it again").click()
    idol(page).click()
    with server.connect(room.code) as watcher:
        assert watcher.view["deadline"] is None
        hush(page)
        assert watcher.until(lambda state: state["view"]["deadline"])


def test_a_reload_keeps_the_deadline_and_the_choice_to_hide_the_fuse(server, devices, box):
    room = plant(server, new_game("temple-run", players=2, components=box).record())
    page = devices.open_room(room, room.keys)
    with server.connect(room.code) as watcher:
        idol(page).click()
        deadline = watcher.until(lambda state: state["view"]["deadline"])["view"]["deadline"]
    expect(page.locator(".tr-fuse[data-state=burning]")).to_be_visible()
    page.get_by_role("button", name="Show the fuse").click()
    page.reload()
    expect(idol(page)).to_have_attribute("data-mood", "running")
    expect(page.locator(".tr-fuse")).to_be_hidden()
    with server.connect(room.code) as watcher:
        assert watcher.view["deadline"] == deadline


def test_a_monkey_is_locked_and_no_help_shows_by_default(server, devices, box):
    game = rolled(box, [0, 0, 0, 1, "monkey"])
    room = plant(server, game.record())
    page = devices.open_room(room, room.keys)
    for key in "12345":
        page.keyboard.press(key)
    expect(page.locator(".tr-die[aria-pressed=true]")).to_have_count(4)
    expect(die(page, game.view(None)["dice"].index("monkey"))).to_be_disabled()
    expect(page.locator(".tr-target")).to_have_attribute("visibility", "hidden")
    expect(page.locator(".tr-coach")).to_be_hidden()


def test_the_helps_show_the_landing_and_the_odds(server, devices, box):
    game = rolled(box, [0, 0, 0, 0, 1])
    room = plant(server, game.record(), landing=True, coach=True)
    page = devices.open_room(room, room.keys)
    expect(page.locator(".tr-target")).to_have_attribute("data-space", "10")  # Bo is on 9.
    powerup = page.locator("[data-odds=powerup] b")
    expect(powerup).to_have_text("0%")
    for key in "12345":
        page.keyboard.press(key)
    expect(powerup).to_have_text(re.compile(r"^[1-9]\d?%$"))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.sample(1)
def test_the_controls_and_the_next_dozen_spaces_are_in_view_together(server, devices, size):
    game = new_game("temple-run", players=6, seed=1, options={"level": "off"})
    game.play(0, START)
    room = server.plant(game.record())
    page = devices.open_room(room, room.keys, size=SIZES[size])
    assert_no_scrolling(page)
    for control in page.locator(".tr-game button").all():
        expect(control).to_be_in_viewport(ratio=0.99)
        assert min(control.bounding_box()["width"], control.bounding_box()["height"]) >= 44
    for tile in (1, 2):  # They hold spaces 8 to 23.
        expect(page.locator(f"[data-tile='{tile}']")).to_be_in_viewport(ratio=0.8)
    page.get_by_role("button", name="See the whole path").click()
    for tile in range(5):
        expect(page.locator(f"[data-tile='{tile}']")).to_be_in_viewport(ratio=0.8)
    assert_accessible(page)
