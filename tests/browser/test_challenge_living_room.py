"""Challenges in the living room: the cards, their clocks, the result, and cards of one's own."""

import re
from itertools import groupby

from playwright.sync_api import expect

from narrow_escape.games.throw_me_the_idol.challenges.deck import TWELVE
from tests.support.arcade import CardPage
from tests.support.browser import PHONE
from tests.support.ears import ears, wait_to_hear
from tests.support.idol import idol, win_race
from tests.support.living_room import enter, room_at
from tests.support.pages import a_move, assert_accessible, assert_no_scrolling

_HURRY = """() => {
    const now = performance.now.bind(performance);
    const start = now();
    performance.now = () => start + 5 * (now() - start);
}"""
_KEEP_CALLS = """(dial) => {
    window.calls = [];
    const keep = () => calls.push(dial.textContent);
    new MutationObserver(keep).observe(dial, { childList: true });
}"""


def tokens(card):
    return [[token["kind"] for token in team["tokens"]] for team in card.state["view"]["teams"]]


def test_all_twelve_cards_fit_a_phone_and_are_read_aloud(devices, server):
    room = server.plant(win_race(idol(4)).record())
    devices.voice = True
    card, seen = CardPage(devices, room, room.keys, size=PHONE, script=ears()), set()
    rules = card.page.get_by_role("group", name="Rules")
    for _ in TWELVE:
        entry = TWELVE[card.challenge["id"]]
        seen.add(entry.id)
        expect(rules).to_contain_text(entry.room.little)
        expect(rules.get_by_role("listitem")).to_have_count(len(entry.room.props))
        wait_to_hear(card.page, entry.room.rules)
        assert rules.evaluate("(box) => box.scrollHeight <= box.clientHeight + 1"), entry.id
        with a_move(card.page):
            card.button("Swap for the next card").press("Enter")
    assert seen == TWELVE.keys()
    assert_no_scrolling(card.page)
    assert_accessible(card.page)


def test_a_result_counts_only_once_the_other_team_has_confirmed_it(devices, server):
    room = room_at(server, "pressure-plate")
    theirs, ours = (CardPage(devices, room, [key], size=PHONE) for key in reversed(room.keys))
    ours.button("Result").click()
    enter(ours, 3, 0)
    expect(ours.page.get_by_text("is checking")).to_be_visible()
    expect(ours.button("Yes")).to_have_count(0)
    theirs.button("No").click()
    enter(ours, 1, 2)
    expect(theirs.page.locator(".dare-score")).to_have_text(["1", "2"])
    assert_accessible(theirs.page)
    assert tokens(theirs) == [["gold"], []]
    with a_move(theirs.page):
        theirs.button("Yes").click()
    assert tokens(theirs) == [["gold", "wood"], ["stone"]]


def test_a_timer_started_on_a_phone_runs_on_the_tv(devices, server):
    room = room_at(server, "the-swap")
    phone, tv = CardPage(devices, room, room.keys, size=PHONE), CardPage(devices, room, [])
    expect(tv.page.get_by_role("group", name="Rules")).to_be_visible()
    tv.page.evaluate(_HURRY)
    phone.button("Timer").click()
    phone.button("Start: 3 s").click()
    expect(tv.page.get_by_role("timer")).to_have_text("Time!")


def test_the_stopwatch_gives_the_bout_to_whoever_balanced_longer(devices, server):
    room = room_at(server, "idol-balance")
    card = CardPage(devices, room, room.keys, size=PHONE)
    card.button("Timer").click()
    card.button("Start a bout").click()
    expect(card.page.get_by_role("timer")).to_have_text(re.compile(r"[1-9]\.\d"))
    stops = card.page.get_by_role("button", name="Stop")
    second = stops.last.get_by_role("img").get_attribute("aria-label")
    with a_move(card.page):
        stops.first.click()
    card.page.reload()
    stops.click()
    expect(card.page.get_by_role("timer")).to_have_text(f"{second}!")


def test_the_stopwatchs_figures_are_as_large_with_a_decimal_comma(devices, server):
    room = room_at(server, "idol-balance")
    card = CardPage(devices, room, room.keys, size=PHONE, locale="fr")
    card.button("Chrono").click()
    expect(card.page.locator(".dare-figures")).to_have_text("0,0")


def test_the_caller_makes_each_call_once_and_a_duel_is_entered_in_one_tap(devices, server):
    room = room_at(server, "quick-draw")
    card = CardPage(devices, room, room.keys, size=PHONE)
    card.button("Caller").click()
    card.page.evaluate(_HURRY)
    card.page.get_by_role("timer").evaluate(_KEEP_CALLS)
    card.button("Start a bout").click()
    expect(card.page.get_by_role("timer")).to_have_text("Idol!")
    calls = card.page.evaluate("calls")
    assert calls == [call for call, _ in groupby(calls)] != []
    card.button("Back to the card").click()
    card.button("Result").click()
    enter(card, 1)
    with a_move(card.page):
        card.button("Yes").click()
    assert tokens(card) == [["gold"], ["stone"]]


def test_a_team_can_send_another_challenger(devices, server):
    room = room_at(server, "dark-steps", players=4)
    card = CardPage(devices, room, [room.keys[0]], size=PHONE)
    before = card.challenge["players"]
    card.button("Change players").click()
    with a_move(card.page):
        card.page.get_by_role("dialog").locator(".row button").click()
    assert set(before) ^ set(card.challenge["players"]) == {0, 2}


def test_the_real_decks_tokens_are_entered_by_kind(devices, server):
    room = room_at(server, "real-deck", deck="real")
    card = CardPage(devices, room, room.keys, size=PHONE)
    card.button("Result").click()
    enter(card, "Add wood", "Add gold")
    enter(card, "Add wood")
    card.button("Done").click()
    with a_move(card.page):
        card.button("Yes").click()
    assert tokens(card) == [["gold", "wood", "wood"], ["gold"]]


def test_a_card_written_in_the_lobby_is_shuffled_in_and_its_words_stay_text(devices, server):
    title, rules = "<i>Sock</i> Toss", "<img src=x> Toss a sock."
    devices.expect_words(f"{title} {rules}")
    lobby = server.create_room("throw-me-the-idol", players=2, start=False)
    page = devices.open_room(lobby, [lobby.host_key], size=PHONE)
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("button", name="Make it your own").click()
    page.get_by_role("button", name="Write a card").click()
    page.get_by_label("Title").fill(title)
    page.get_by_label("Rules, to be read aloud").fill(rules)
    page.get_by_label("Sandbag").check()
    page.get_by_label("Seconds for a try").fill("12")
    assert_accessible(page)
    page.get_by_role("button", name="Shuffle it in").click()
    expect(page.get_by_role("button", name=f"Remove {title}")).to_be_visible()
    with server.connect(lobby.code, lobby.host_key) as host:
        host.do("start")
        written = host.room["setup"]["options"]["own_cards"]
    assert written == [
        {"title": title, "rules": rules, "props": ["sandbag"], "shape": "ladder", "seconds": 12}
    ]

    room = room_at(server, "own-1", own_cards=written)
    card = CardPage(devices, room, room.keys, size=PHONE)
    expect(card.page.get_by_role("heading", name=title)).to_be_visible()
    expect(card.page.get_by_role("group", name="Rules")).to_contain_text(rules)
    card.button("Timer").click()
    expect(card.button("Start: 12 s")).to_be_visible()
