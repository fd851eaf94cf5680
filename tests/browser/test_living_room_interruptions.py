"""The living room and one's own cards, through reloads, bots, slips and small screens."""

from playwright.sync_api import expect

from tests.support.arcade import CardPage
from tests.support.browser import PHONE
from tests.support.idol import idol, win_race
from tests.support.layout import assert_laid_out
from tests.support.living_room import enter, game_at, room_at
from tests.support.pages import a_move

_COMPOSED_ENTER = """(field) => field.dispatchEvent(new KeyboardEvent("keydown",
    { key: "Enter", keyCode: 229, bubbles: true, cancelable: true }))"""


def test_a_reload_keeps_the_timer_and_the_result_and_one_tablet_asks_the_losers(devices, server):
    room = room_at(server, "blind-passage", players=4)
    card = CardPage(devices, room, room.keys)
    card.button("Timer").press("Enter")
    with a_move(card.page):
        card.button("Little ones: 40 s").press("Enter")
    card.page.reload()
    card.button("Stop").press("Enter")
    expect(card.page.get_by_role("timer")).to_have_text("20")
    assert_laid_out(card.page, [(320, 568), (568, 320)])
    card.button("Back to the card").press("Enter")
    assert_laid_out(card.page, [(320, 568), (568, 320)])
    card.button("Result").press("Enter")
    assert_laid_out(card.page, [(320, 568), (568, 320)])
    with a_move(card.page):
        enter(card, 1, 3)
    card.page.reload()
    expect(card.page.locator(".dare-score")).to_have_text(["1", "3"])
    expect(card.page.get_by_text("Team Indiana Jones decides.")).to_be_visible()
    assert_laid_out(card.page, [(320, 568), (568, 320)])
    card.button("Back to the card").press("Enter")
    expect(card.button("See the result")).to_be_visible()
    expect(card.button("Swap for the next card")).to_have_count(0)


def test_a_half_entered_result_outlasts_a_reload(devices, server):
    room = room_at(server, "whip-swing")
    card = CardPage(devices, room, room.keys)
    card.button("Result").press("Enter")
    enter(card, 2)
    card.page.reload()
    card.page.locator("[data-key='1/3']").click()
    expect(card.page.locator(".dare-score")).to_have_text(["2", "3"])

    room = server.plant(win_race(idol(deck="real")).record())
    card = CardPage(devices, room, room.keys)
    card.button("Result").press("Enter")
    gold = card.page.locator("[data-key='0/gold']")
    gold.press("Enter")
    card.page.reload()
    expect(gold).to_have_text("1")


def test_dice_take_the_tries_of_a_team_of_bots(devices, server):
    room = server.plant(game_at("the-swap").record(), seats=[{}, {"bot": "expert"}])
    card = CardPage(devices, room, room.keys[:1], size=PHONE)
    card.button("Result").press("Enter")
    enter(card, 3)
    expect(card.button("Done")).to_be_disabled()
    with a_move(card.page):
        card.button("Roll for the bots").press("Enter")
    roll = card.challenge["living_room"]["rolls"][1]
    card.button("Done").press("Enter")
    expect(card.page.locator(".dare-score")).to_have_text(["3", str(roll)])
    expect(card.button("Yes")).to_be_visible()


def test_a_block_card_says_who_plays_and_goes_to_the_screen_for_a_bot_to_oppose(devices, server):
    record = game_at("tarantula-bluff").record()
    room = server.plant(record)
    people = CardPage(devices, room, room.keys).page
    expect(people.get_by_role("group", name="Rules")).to_contain_text("Only the Race Winners play")
    room = server.plant(record, seats=[{}, {"bot": "easy"}])
    card = CardPage(devices, room, room.keys[:1])
    card.button("Play on screen").press("Enter")
    expect(card.button("Practise")).to_be_visible()


def test_no_own_card_or_draft_is_lost_to_a_slip_a_reload_or_a_reused_title(devices, server):
    devices.expect_words("Socks Toss Roll")
    lobby = server.create_room("throw-me-the-idol", players=2, start=False)
    page = devices.open_room(lobby, [lobby.host_key], size=PHONE)
    listed = page.locator(".dare-own small")

    def press(name):
        page.get_by_role("button", name=name).first.press("Enter")

    def write(rules):
        press("Write a card")
        page.get_by_label("Title").fill("Socks")
        page.get_by_label("Rules, to be read aloud").fill(rules)

    press("Settings")
    press("Make it your own")
    write("Toss")
    assert page.get_by_label("Title").evaluate(_COMPOSED_ENTER) is False
    page.mouse.click(1, 1)
    expect(page.get_by_label("Title")).to_have_count(0)
    press("Make it your own")
    expect(page.get_by_label("Rules, to be read aloud")).to_have_value("Toss")
    page.reload()
    press("Settings")
    press("Make it your own")
    press("Shuffle it in")
    expect(listed).to_have_text(["Toss"])
    press("Remove Socks")
    expect(listed).to_have_count(0)
    press("Undo")
    expect(listed).to_have_text(["Toss"])

    later = server.create_room("throw-me-the-idol", players=2, start=False)
    page.evaluate(
        "(pass) => localStorage.setItem('narrow-escape:rooms', JSON.stringify([pass]))",
        {"code": later.code, "keys": [later.host_key]},
    )
    page.goto(f"{devices.url}/r/{later.code}")
    press("Settings")
    press("Make it your own")
    write("Roll")
    press("Shuffle it in")
    expect(listed).to_have_text(["Roll", "Toss"])
