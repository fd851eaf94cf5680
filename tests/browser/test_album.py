"""From an ending to the album. Who earns what is tested without a browser."""

import pytest
from playwright.sync_api import expect

from narrow_escape import new_game
from tests.support.browser import PHONE
from tests.support.pages import assert_accessible, ending_of
from tests.support.pseudo_locale import unmarked
from tests.support.shell import button

PAIR = [
    {"person": "person-ada", "name": "Ada", "character": "fox", "age": "little"},
    {"person": "person-bo", "name": "Bo", "character": "frog", "age": "grown-up"},
]
FOR_ADA, FOR_BO = "2 new stickers for Ada!", "A new sticker for Bo!"
NOTE_PARADES = """window.parades = [];
new MutationObserver((changes) => {
    const added = changes.flatMap((change) => [...change.addedNodes]);
    const cards = added.filter((node) => node.matches?.(".album-parade"));
    parades.push(...cards.map((card) => card.textContent.trim()));
}).observe(document, { subtree: true, childList: true })"""


def announced(page, count):
    page.wait_for_function("(count) => parades.length === count", arg=count)
    return [unmarked(text) for text in page.evaluate("parades")]


def a_score_that_awaits_a_yes(server):
    options = {"arcade": "whip-swing", "challenges": "living-room"}
    game = new_game("throw-me-the-idol", players=2, seed=1, options=options)
    game.play(1, {"do": "claim", "result": {"do": "report", "scores": [3, 1]}})
    return server.plant(game.record(), seats=PAIR)


def test_a_tv_celebrates_everyones_stickers_and_a_phone_its_own_players(server, devices):
    room = a_score_that_awaits_a_yes(server)
    tv = devices.open_room(room, [room.host_key], script=NOTE_PARADES)
    phone = devices.open_room(room, room.keys[:1], script=NOTE_PARADES, size=PHONE)
    button(phone, "Yes").click()
    assert announced(tv, 2) == [FOR_ADA, FOR_BO]
    assert announced(phone, 1) == [FOR_ADA]
    button(phone, "New stickers").click()
    expect(phone.locator(".album-sheet h3")).to_have_text(["Ada"])


@pytest.mark.one_device
def test_a_new_sticker_is_celebrated_once_and_is_then_in_the_album_and_the_arcade(server, devices):
    room = a_score_that_awaits_a_yes(server)
    page = devices.open_room(room, [room.host_key, *room.keys], script=NOTE_PARADES)
    button(page, "Yes").click()
    assert announced(page, 2) == [FOR_ADA, FOR_BO]

    page.reload()
    button(ending_of(page), "New stickers").click()
    button(page, "Hat Trick").click()
    expect(page.get_by_role("dialog", name="Hat Trick")).to_contain_text("You got three stars")
    assert page.evaluate("parades") == []

    page.goto(devices.address(""))
    button(page, "Our family").click()
    page.locator(".album-cover", has_text="Bo").click()
    album = page.get_by_role("dialog", name="Bo's album")
    expect(album.locator(".album-tallies li")).to_have_text(["1 sticker", "1 star", "1 award"])
    assert_accessible(page)
    button(album, "Hat Trick Not yet").click()
    expect(page.get_by_role("dialog", name="Hat Trick")).to_contain_text("Get three stars")

    page.goto(devices.address("arcade"))
    expect(button(page, "3 stars The family's best, by Ada")).to_contain_text("Whip Swing")
    button(page, "Whip Swing").click()
    expect(button(page, "Gentle")).to_have_attribute("aria-pressed", "true")
    button(page.get_by_role("group", name="Who is playing?"), "Bo").click()
    expect(button(page, "Daring")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("button", name="Play", exact=True).click()
    faces = page.locator(".dare-tally .dare-face")
    expect(faces.first).to_have_accessible_name("Bo")
    expect(faces.last).to_have_accessible_name("Owl")
    expect(page.locator(".dare")).to_contain_text("First player's edge")


def test_the_album_opens_without_a_game_whose_stickers_do_not_load(devices):
    page = devices.open(files={"**/temple*/**/album.js": "throw new Error()"})
    button(page, "Our family").click()
    expect(
        page.get_by_text("The stickers of Temple Run: Danger Chase didn't load.")
    ).to_be_visible()
    expect(button(page, "Save to a file")).to_be_visible()
