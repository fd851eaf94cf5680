"""No interruption spends a try or grants one, and each screen shows what a player needs."""

import json
from itertools import count, pairwise
from math import ceil, dist

from playwright.sync_api import expect

from narrow_escape import Game
from narrow_escape.core.plain import typed
from narrow_escape.games.throw_me_the_idol.challenges.cards.pressure_plate import Floor, best_slide
from narrow_escape.games.throw_me_the_idol.challenges.inputs.trace import TICK
from tests.support.arcade import CardPage, open_card, plant_card
from tests.support.browser import PHONE
from tests.support.contest import arcade, at_challenge, challenge_of, play
from tests.support.idol_page import fingers_on, middle
from tests.support.pages import a_move, wait_until_drawn
from tests.support.pseudo_locale import unmarked

SIDEWAYS = {"width": 568, "height": 320}
_AZERTY = """navigator.keyboard = { getLayoutMap: async () =>
    new Map(Object.entries({ KeyW: "z", KeyA: "q", KeyS: "s", KeyD: "d" })) }"""
_KEEP_BEATS = """window.beats = [];
new MutationObserver(() => {
    const beat = document.querySelector(".dare-beat")?.textContent;
    if (beat && beat !== beats.at(-1)?.[0]) beats.push([beat, performance.now()]);
}).observe(document, { childList: true, subtree: true })"""
_AT_ONCE = "Object.defineProperty(Event.prototype, 'timeStamp', { get: () => 0 })"
_SPEAK_FOR_THE_PAGE = """window.WebSocket = class extends WebSocket {
    send(text) {
        window.line = this;
        super.send(text);
    }
}"""


def reload_at(card, milliseconds):
    """The test's clock does not outlast the page, so it is set again."""
    card.page.reload()
    card.field.wait_for()
    card.take_the_clock(milliseconds)


def wait_until_kept(card, at):
    card.page.wait_for_function(
        "(at) => states[states.length - 1].view.challenge.lanes[0].progress?.at === at", arg=at
    )


def test_a_glimpse_and_a_pour_outlast_a_pause_a_lifted_finger_and_a_reload(devices, server):
    card = open_card(devices, server, "the-swap", size=PHONE)
    opens, scene = card.start()["params"]["opens"], card.field.locator("> svg")
    card.at(1000)
    reload_at(card, 1000)
    wait_until_kept(card, 1000)
    expect(scene).to_be_hidden()
    card.button("Carry on").click()
    expect(scene).to_be_visible()
    card.at(opens)
    card.down(500, 500)
    card.at(opens + 4000)
    with server.connect(card.room.code, card.room.host_key) as host:
        wait_until_drawn(card.page, host.do("pause")["version"])
        card.up()
        reload_at(card, opens + 4000)
        wait_until_drawn(card.page, host.do("resume")["version"])
    expect(card.field).to_contain_text("tap to finish")
    card.tap(500, 500)
    assert card.outcome()["trial"]["inputs"] == [{"at": opens, "held": 4000}]


def test_a_trace_stops_under_a_menu_and_another_device_takes_it_up(devices, server):
    first = open_card(devices, server, "spider-brush", size=PHONE)
    params = first.start()["params"]
    for route in params["routes"][: params["need"]]:
        first.tap(*route[0])
        first.at(first.now + 1000)
    first.at(first.now + 100)
    first.page.get_by_role("button", name="Menu").click()
    wait_until_kept(first, first.now)
    first.at(params["search"])
    second = CardPage(devices, first.room, first.room.keys, size=PHONE)
    second.button("Carry on").wait_for()
    second.take_the_clock(params["search"])
    assert second.challenge["stage"] == "try"
    second.button("Carry on").click()
    assert len(second.start()["handed"]["found"]) >= params["need"]


def test_idol_balance_stops_under_the_menu_and_outlasts_a_reload_in_a_pause(devices, server):
    room = plant_card(server, "idol-balance")
    card = CardPage(devices, room, [room.host_key, *room.keys], size=PHONE)
    card.start()
    card.at(300)
    card.page.get_by_role("button", name="Menu").click()
    card.at(20_000)
    wait_until_kept(card, 300)
    with server.connect(room.code, room.host_key) as host:
        wait_until_drawn(card.page, host.do("pause")["version"])
    reload_at(card, 300)
    card.page.get_by_role("button", name="Carry on").click()
    card.page.locator(".table[data-status='playing']").wait_for()
    assert any(state.get("countdown") for state in card.page.evaluate("states"))
    card.button("Carry on").wait_for()
    lanes = card.challenge["lanes"]
    assert [(lane["done"], lane["progress"]["at"]) for lane in lanes] == [(False, 300)] * 2


def test_boulder_run_is_finished_after_a_reload_past_half_way(devices, server):
    card = open_card(devices, server, "boulder-run", size=PHONE)
    params = card.start()["params"]
    places = [params["line"][0], *params["line"][3::3], params["line"][-1]]
    for number, (start, end) in enumerate(pairwise(places)):
        if number == 2 * len(places) // 3:
            reload_at(card, card.now)
            card.button("Carry on").click()
            card.page.locator(".dare-sign:empty").wait_for(state="attached")
        card.tap(*end)
        card.at(card.now + TICK * (ceil(dist(start, end) / 42) + 1))
    card.at(params["limit"])
    verdict = card.outcome()["verdict"]
    assert (verdict["success"], verdict["show"]["bumps"]) == (True, 0)


def test_a_double_tap_that_ends_a_step_does_not_say_go_for_the_next(devices, server):
    card = open_card(devices, server, "blind-passage", size=PHONE, touch=True, script=_AT_ONCE)
    card.button("Play").press("Enter")
    go = middle(card.button("Go!"))
    card.start()
    for place in [(100, 200), (900, 200)]:
        card.tap(*place)
        card.at(card.now + 500)
    with a_move(card.page):
        card.page.touchscreen.tap(**go)
    card.button("Go!").wait_for()
    assert card.page.evaluate(
        "({ x, y }) => !!document.elementFromPoint(x, y).closest('.dare-go')", go
    )
    card.page.touchscreen.tap(**go)
    with server.connect(card.room.code, card.room.host_key) as host:
        wait_until_drawn(card.page, host.do("pause")["version"])
    assert card.challenge["stage"] == "set"


def test_a_duel_is_counted_in_slowly_with_reduced_motion_and_again_once_turned(devices, server):
    card = open_card(devices, server, "idol-balance", size=PHONE, reads=True, script=_KEEP_BEATS)
    card.start()
    card.page.set_viewport_size(SIDEWAYS)
    card.page.wait_for_function("() => beats.length === 6")
    counts, times = zip(*card.page.evaluate("beats"), strict=True)
    assert counts == ("3", "2", "1") * 2
    assert all(later - earlier > 300 for earlier, later in pairwise(times))


def test_a_cancelled_or_paused_aim_is_no_shot_and_may_start_below_the_field(devices, server):
    card = open_card(devices, server, "pressure-plate", size=PHONE, touch=True)
    best = best_slide(typed(card.start()["params"], Floor))
    start = (500, 1150)
    end = [at + way * 0.26 * best.power for at, way in zip(start, best.heading, strict=True)]
    assert PHONE["height"] - 110 < card.pixel(*start)[1] < PHONE["height"]
    touch = fingers_on(card.page)

    def aim(place):
        for phase, at in [("touchStart", start), ("touchMove", place)]:
            touch(phase, [dict(zip("xy", card.pixel(*at), strict=True))])

    aim((300, 900))
    touch("touchCancel", [])
    aim((700, 900))
    with server.connect(card.room.code, card.room.host_key) as host:
        wait_until_drawn(card.page, host.do("pause")["version"])
        touch("touchEnd", [])
        wait_until_drawn(card.page, host.do("resume")["version"])
    card.page.locator(".dare-sign:empty").wait_for(state="attached")
    aim(end)
    touch("touchEnd", [])
    assert card.outcome()["scored"]


def test_a_duel_shows_its_keys_beforehand_and_why_each_bout_was_won(devices, server):
    room = plant_card(server, "quick-draw", gentle=[False, True])
    script = f"""{_AZERTY}; window.told = [];
    new MutationObserver(() => {{
        const shown = document.querySelectorAll(".dare-side > :is(.dare-good, .dare-caption)");
        if (shown.length) told[states.length] = [...shown].map((each) => each.textContent);
    }}).observe(document, {{ childList: true, subtree: true }})"""
    card = CardPage(devices, room, room.keys, script=script, size=PHONE)
    card.button("Play").click()
    expect(card.page.locator(".dare-keyboard")).to_contain_text("Z Q S D and Space")
    cue = card.start()["params"]["flashes"][-1]["at"]
    for delay, key in [(300, "Space"), (400, "Enter")]:
        card.at(cue + delay)
        card.page.keyboard.press(key)
    card.outcomes()
    card.at(card.start()["params"]["closes"])
    card.outcomes()
    assert [list(map(unmarked, each)) for each in card.page.evaluate("told.filter(Boolean)")] == [
        ["Gentle has a head start!", "0.40 seconds!"],
        ["A tie goes to the first player!"],
    ]


def test_the_time_bar_of_dark_steps_is_nearly_empty_when_waiting_ends_the_try(devices, server):
    card = open_card(devices, server, "dark-steps", size=PHONE)
    params = card.start()["params"]
    card.at(800 + params["glow"] * len(params["safe"]) + 19_200)
    assert card.page.locator(".dare-time").evaluate("bar => bar.style.transform") == "scaleX(0.1)"


def test_a_host_who_plays_for_the_guide_sees_the_pits_until_the_guide_is_back(devices, server):
    match = arcade("blind-passage")
    cast = Game(match).view(None)["challenge"]["lanes"][0]["cast"]
    for seat in cast.values():
        play(match, seat, "compete")
    room = server.plant(Game(match).record())
    keys = [room.host_key, room.keys[cast["player"]]]
    host = CardPage(devices, room, keys, script=_SPEAK_FOR_THE_PAGE, size=PHONE)
    guide_id = host.page.evaluate("states[0].room.seats")[cast["mate"]]["id"]
    cover = json.dumps({"type": "cover", "id": "cover", "player": guide_id})
    host.page.evaluate("(text) => line.send(text)", cover)
    host.start()
    assert host.field.locator("[data-pit]").count() > 0
    host.at(500)
    host.tap(300, 700)
    host.at(1000)
    wait_until_kept(host, 1000)
    guide = CardPage(devices, room, [room.keys[cast["mate"]]], size=PHONE)
    host.page.locator(".dare-field[data-mode='watch']").wait_for()
    host.at(29_000)
    guide.field.wait_for()
    guide.take_the_clock(1000)
    for place in [(700, 500), (300, 300)]:
        guide.at(guide.now + 500)
        guide.tap(*place)
    assert [spot["at"] for spot in host.start()["inputs"][0]["spots"]] == [500, 1500, 2000]


def test_the_fullest_brief_and_its_go_fit_a_sideways_phone(devices, server):
    games = (at_challenge(players=6, seed=seed, way="shortest") for seed in count())
    match = next(game for game in games if challenge_of(game)["id"] == "blind-passage")
    room = server.plant(Game(match).record())
    card = CardPage(devices, room, room.keys, size=SIDEWAYS)
    for name in ("Change players", "Practise", "Play"):
        expect(card.button(name)).to_be_in_viewport(ratio=0.99)
    card.button("Play").click()
    for needed in (card.button("Go!"), card.page.locator(".dare-warning")):
        expect(needed).to_be_in_viewport(ratio=0.99)


def test_the_skip_menu_follows_whoever_is_waited_for(devices, server):
    room = plant_card(server, "arrow-alley")
    host = CardPage(devices, room, [room.host_key], size=PHONE)
    host.button("Change this challenge").click()
    host.page.get_by_role("button", name="Skip or switch").press("Enter")
    skips = host.page.get_by_role("button", name="Go on without")
    expect(skips).to_have_count(2)
    with server.connect(room.code, room.host_key) as other:
        for seat in (0, 1):
            other.move(seat, {"do": "compete"})
    expect(skips).to_have_count(1)
    expect(skips).to_have_attribute("data-key", "skip/1")
