"""What every on-screen challenge shares: its gates, watchers, secrets and the host's orders."""

import re
from itertools import count

import pytest
from playwright.sync_api import expect

from narrow_escape import Game, replay
from narrow_escape.games.throw_me_the_idol.challenges.deck import TWELVE
from tests.support.arcade import CardPage, open_card, plant_card
from tests.support.browser import PHONE, TV
from tests.support.contest import arcade, attempt, challenge_of, kept_verdicts, play_try, start_step
from tests.support.ears import ears, hush, wait_to_hear
from tests.support.idol import best_move, idol, win_race
from tests.support.idol_page import Side
from tests.support.pages import assert_accessible, assert_no_scrolling, ending_of, wait_until_drawn
from tests.support.pseudo_locale import unmarked

_READ_THE_CLOCK = """async () => {
    const { href } = document.querySelector("link[href*='challenges.css']");
    const { Stopwatch } = await import(new URL("play/stopwatch.js", href));
    const { now } = Stopwatch.prototype;
    return new Promise((resolve) => {
        Stopwatch.prototype.now = function () {
            resolve(now.call(this));
            return now.call(this);
        };
    });
}"""

_KEEP_WORDS = """window.stamps = [];
window.scores = [];
new MutationObserver((changes) => {
    const added = changes.flatMap((change) => [...change.addedNodes]);
    for (const node of added.filter((each) => each instanceof Element)) {
        if (node.matches(".dare-stamp")) stamps.push(node.textContent);
        for (const score of node.querySelectorAll(".dare-score")) scores.push(score.textContent);
    }
}).observe(document, { childList: true, subtree: true })"""


def host_menu(card):
    card.button("Change this challenge").click()
    card.page.get_by_role("button", name="Skip or switch").press("Enter")
    return card.page.get_by_role("dialog")


def test_a_demonstration_and_a_free_practice_come_before_the_tries_that_count(devices, server):
    card = open_card(devices, server, "pressure-plate", size=PHONE)
    expect(card.page.locator(".dare-field[data-mode='demo']")).to_be_visible()
    assert_accessible(card.page)
    card.start(practice=True)
    assert_accessible(card.page)
    assert_no_scrolling(card.page)
    card.drag((500, 750), (500, 950))
    card.outcome()
    expect(card.page.get_by_role("heading", name="Try 1 of 3")).to_be_visible()
    assert_accessible(card.page)


def test_a_first_try_waits_until_its_task_has_been_heard(devices, server):
    devices.voice = True
    card = open_card(devices, server, "pressure-plate", script=ears(clip_seconds=60))
    card.page.locator(".dare-actions .primary").click()
    wait_to_hear(card.page, "pull the sandbag back, and slide it onto the plate!")
    card.page.locator(".dare-go").dblclick()
    expect(card.page.locator(".dare-go .dare-voice")).to_be_visible()
    assert card.challenge["stage"] == "set"
    hush(card.page)
    expect(card.page.locator(".dare-field[data-mode='play']")).to_be_visible()


def test_a_refresh_takes_up_the_same_try_from_the_time_that_it_had_reached(devices, server):
    match = arcade("pressure-plate")
    start_step(match)
    match.advance(match.now + 5000)
    room = server.plant(Game(match).record())
    card = CardPage(devices, room, room.keys)
    card.page.reload()
    card.field.wait_for()
    assert 4000 <= card.page.evaluate(_READ_THE_CLOCK) <= 5000
    with server.connect(room.code, room.host_key) as host:
        wait_until_drawn(card.page, host.do("resume")["version"])
    card.drag((500, 750), (500, 950))
    tried = card.outcome()["trial"]
    assert tried["params"] == challenge_of(match)["lanes"][0]["trial"]["params"]
    assert len(tried["inputs"]) == 1


def test_a_pause_stops_the_tries_clock_and_its_hands(devices, server):
    room = plant_card(server, "pressure-plate")
    card = CardPage(devices, room, room.keys)
    card.button("Play").click()
    card.button("Go!").press("Enter")
    card.field.wait_for()
    with server.connect(room.code, room.host_key) as host:
        wait_until_drawn(card.page, host.do("pause")["version"])
        stopped = card.page.evaluate(_READ_THE_CLOCK)
        card.page.keyboard.press("Space")
        assert card.page.evaluate(_READ_THE_CLOCK) == stopped
        wait_until_drawn(card.page, host.do("resume")["version"])
    assert card.challenge["stage"] == "try"
    card.drag((500, 750), (500, 950))
    assert not card.outcome()["forfeited"]


def test_the_tv_watches_a_finger_live_and_then_the_verdict(devices, server):
    room = plant_card(server, "pressure-plate")
    phone = CardPage(devices, room, room.keys[:1], size=PHONE)
    tv = CardPage(devices, room, [], size=TV)
    expect(tv.page.get_by_text("Waiting for")).to_be_visible()
    phone.start()
    hand = tv.page.locator(".dare-field[data-mode='watch'] > svg > g").last
    expect(hand).to_have_attribute("opacity", "0")
    phone.down(500, 750)
    phone.move(400, 900)
    phone.at(500)
    expect(hand).to_have_attribute("transform", re.compile(r"translate\((39\d|40\d) "))
    phone.up()
    assert tv.outcome() == phone.outcome()
    expect(tv.page.get_by_role("heading", name="Try 2 of 3")).to_be_visible()


@pytest.mark.sample(3)
@pytest.mark.parametrize("card_id", TWELVE)
def test_a_watcher_who_saw_no_finger_has_each_input_acted_out(devices, server, card_id):
    match = arcade(card_id)
    room = server.plant(Game(match).record())
    tv = CardPage(devices, room, [], script=_KEEP_WORDS)
    expect(tv.page.locator(".dare-field[data-mode='demo']")).to_be_visible()
    outcomes = play_try(match)["outcomes"]
    with server.connect(room.code, room.host_key) as host:
        for step in Game(match).record()["steps"]:
            wait_until_drawn(tv.page, host.move(step["seat"], step["move"])["version"])
    stamps = list(map(unmarked, tv.page.evaluate("stamps")))
    assert stamps == [each["verdict"]["remark"] for each in outcomes]


def test_a_verdict_that_an_old_record_kept_in_english_is_shown(devices, server):
    match = arcade("quick-draw")
    start_step(match)
    attempt(match, 0)
    record = Game(match).record() | {"revision": 1}
    [verdict] = kept_verdicts(record)
    del record["checksum"], verdict["remark_phrase"]
    verdict["remark"] = "0.31 seconds!"
    devices.expect_words(verdict["remark"], "Too soon!")
    room = server.plant(record)
    tv = CardPage(devices, room, [], script=_KEEP_WORDS)
    expect(tv.page.locator(".dare-field")).to_have_count(2)
    with (
        server.connect(room.code, room.keys[1]) as other,
        server.connect(room.code, room.host_key) as host,
    ):
        host.do("resume")
        answer = other.move(1, {"do": "attempt", "input": {"at": 500}})
        wait_until_drawn(tv.page, answer["version"])
    assert list(map(unmarked, tv.page.evaluate("stamps"))) == ["0.31 seconds!", "Too soon!"]


def test_the_last_verdict_is_followed_by_both_scores(devices, server):
    match = arcade("pressure-plate")
    for _ in range(5):
        play_try(match)
    room = server.plant(Game(match).record())
    card = CardPage(devices, room, room.keys, script=_KEEP_WORDS)
    card.start()
    card.drag((500, 750), (500, 950))
    first, second = map(sum, challenge_of(match)["tries"])
    second += card.outcome()["scored"]
    assert card.page.evaluate("scores") == [str(first), str(second)]


def test_a_shared_screen_peeks_at_the_secret_while_the_walker_looks_away(devices, server):
    card = open_card(devices, server, "blind-passage")
    card.button("Play").click()
    expect(card.page.locator(".dare-warning")).to_contain_text("look away!")
    assert card.start()["secret"] is None
    assert card.field.locator("[data-pit]").count() > 0


def test_two_duellists_share_a_keyboard_half_each(devices, server):
    card = open_card(devices, server, "quick-draw")
    cue = card.start()["params"]["flashes"][-1]["at"]
    for delay, key in [(200, "Enter"), (700, "Space")]:
        card.at(cue + delay)
        card.page.keyboard.press(key)
    assert [outcome["scored"] for outcome in card.outcomes()] == [False, True]


def test_the_host_skips_a_player_and_lets_the_other_team_play_in_the_room(devices, server):
    room = plant_card(server, "whip-swing")
    host = CardPage(devices, room, [room.host_key, room.keys[1]], size=PHONE)
    menu = host_menu(host)
    assert_accessible(host.page)
    menu.get_by_role("group", name="Belloq").get_by_role("button", name="living room").click()
    host.page.wait_for_function(
        "() => states[states.length - 1].view.challenge.forms[1] === 'living-room'"
    )
    host_menu(host).get_by_role("button", name="Go on without").click()
    host.button("Result").click()
    host.button("2").click()
    host.button("Yes").click()
    expect(ending_of(host.page)).to_be_visible()
    assert host.state["view"]["winners"] == [1]


@pytest.mark.one_device(always=True)
def test_the_arcade_starts_any_card_against_a_bot(devices):
    page = devices.open("", size=PHONE)
    page.get_by_role("link", name="Challenge Arcade").click()
    expect(page.locator(".dare-poster")).to_have_count(12)
    assert_accessible(page)
    page.get_by_role("button", name="Quick Draw").click()
    page.get_by_role("button", name="Gentle").click()
    page.get_by_role("button", name="Play", exact=True).click()
    page.locator(".dare").get_by_role("button", name="Play").click()
    page.get_by_role("button", name="Go!").press("Enter")
    page.locator(".dare-field[data-mode='play']").click()
    expect(page.get_by_role("heading", name="Bout 2 of 3")).to_be_visible()


def have_a_go(card):
    """Drags and waits, as a toddler would, until the step has its input."""
    key = card.challenge["key"]
    box = card.field.bounding_box()
    for turn in range(20):
        x = box["x"] + box["width"] * (0.5, 0.25, 0.75)[turn % 3]
        card.page.mouse.move(x, box["y"] + box["height"] * 0.6)
        card.page.mouse.down()
        card.page.mouse.move(x + 10, box["y"] + box["height"] * 0.8)
        card.at(card.now + 2000)
        card.page.mouse.up()
        if not card.page.locator("[role='application']:not([aria-disabled])").count():
            break
    card.page.wait_for_function(
        """(key) => {
            const { view, legal } = states[states.length - 1];
            return view.challenge?.key !== key || !Object.values(legal).flat().length;
        }""",
        arg=key,
    )


def stage_of(state):
    """The view, but for how far a try in progress has come."""
    view, challenge = state["view"], state["view"]["challenge"]
    return (challenge["key"], challenge["waiting"]) if challenge else view


def test_a_whole_game_with_challenges_on_screen_on_two_devices(devices, server):
    room = server.plant(idol(seed=2, challenges="screen", way="shortest").record())
    phones = [CardPage(devices, room, [key], size=PHONE) for key in room.keys]
    with server.connect(room.code) as watcher:
        for step in count():
            state = watcher.until(lambda state: state["view"]["phase"] != "countdown")
            view, challenge = state["view"], state["view"]["challenge"]
            if view["phase"] == "over":
                break
            for phone in phones:
                wait_until_drawn(phone.page, state["version"])
            if view["phase"] == "race":
                team = view["round"] % 2
                Side(phones[team].page, team).play(best_move(view | {"now": step}, team))
            elif view["phase"] == "ready":
                phone = next(each for each in phones if any(each.state["legal"].values()))
                phone.page.get_by_role("button", name="Ready", exact=True).press("Enter")
            else:
                phone = phones[challenge["waiting"][0]]
                if challenge["stage"] == "try":
                    phone.field.wait_for()
                    have_a_go(phone)
                else:
                    button = phone.button("Play" if challenge["stage"] == "brief" else "Go!")
                    button.wait_for()
                    phone.take_the_clock()
                    button.press("Enter")
            watcher.wait_for("state", lambda new, old=state: stage_of(new) != stage_of(old))
    for phone in phones:
        expect(ending_of(phone.page)).to_contain_text("wins!")
    record = server.request(f"/api/rooms/{room.code}/record").json
    moves = [step["move"]["do"] for step in record["steps"] if step.get("move")]
    assert moves.count("attempt") == moves.count("go") >= 18
    assert replay(record).winners == view["winners"]


def test_a_sideways_phone_gives_the_tokens_strip_up_to_the_challenge(server, devices):
    room = server.plant(win_race(idol(challenges="screen")).record())
    page = devices.open_room(room, room.keys[:1], size=PHONE)
    expect(page.locator(".idol-strip")).to_be_visible()
    page.set_viewport_size({"width": 568, "height": 320})
    expect(page.locator(".idol-strip")).to_be_hidden()
