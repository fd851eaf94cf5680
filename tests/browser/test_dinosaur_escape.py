from itertools import combinations, count
from math import dist

import pytest
from playwright.sync_api import expect

from narrow_escape.core.components import default_components
from narrow_escape.core.plain import plain
from narrow_escape.games import new_match
from narrow_escape.games.dinosaur_escape import KIT
from tests.support.browser import PHONE, SIZES, TV
from tests.support.pages import (
    a_move,
    assert_accessible,
    assert_no_scrolling,
    drawn_version,
    ending_of,
    prompt_of,
    wait_until_drawn,
)
from tests.support.pseudo_locale import unmarked
from tests.support.valley_page import (
    BRISK,
    assert_shows,
    bots_game,
    click,
    make_move,
    opening_of,
    press,
    record_of,
)

BOX = plain(default_components(KIT.rules))
SPECIES = ["stegosaurus", "triceratops", "brachiosaurus"]
SMALLEST = {
    "path": ["desert", "forest"] * 3,
    "starts": [0, 2, 4],
    "ferns": ["forest"] * 5,
    "tokens": [*SPECIES, "t-rex", "<b>acorn</b>"],
    "volcano_pieces": 1,
}
LARGEST = {
    "path": (["desert"] * 3 + ["forest"] * 3 + ["mountains"] * 3 + ["canyon"] * 3) * 3,
    "ferns": ["forest", "mountains", "canyon"] * 8,
    "tokens": [*SPECIES, "t-rex", *["rock"] * 20],
    "volcano_pieces": 12,
    "die": [1, 12, "volcano"],
}


def eventful_game(won, **how):
    """The first short game with this result in which both the T-Rex and the volcano appear."""
    for match in (bots_game(seed, **how) for seed in count()):
        kinds = {event["kind"] for event in plain(match.events)}
        eventful = kinds >= {"regrouped", "volcano_grew", "escaped"}
        if eventful and bool(match.winners) == won and len(match.steps) < 36:
            return match
    raise AssertionError


def play_along(match, page_of, tap=click):
    """Make each of the match's moves on its seat's page; yields the view after each."""
    live = opening_of(match)
    for step in match.steps:
        page = page_of(step.seat)
        with a_move(page):
            make_move(page, plain(live.view()), plain(step.move), tap)
        live.redo(step)
        assert_shows(page, plain(live.view()))
        yield page, plain(live.view())


def about_to_flip(components=None):
    """A game of two in which seat 0 has rolled more than 1, and moved."""
    for seed in count():
        match = new_match("dinosaur-escape", players=2, seed=seed, components=components)
        for _ in range(2):
            if moves := match.rules.legal_moves(match.state, 0):
                match.play(0, moves[0], None)
        if match.state.phase == "flip" and match.state.die > 1:
            return match
    raise AssertionError


def fern(number):
    return f'[data-fern="{number}"]'


def test_a_whole_game_is_won_on_one_phone(server, devices):
    match = eventful_game(won=True)
    room = server.plant(record_of(opening_of(match)))
    phone = devices.open_room(room, room.keys, size=PHONE, script=BRISK)
    assert phone.evaluate("isSecureContext") is False
    assert len(list(play_along(match, lambda seat: phone))) == len(match.steps)
    expect(ending_of(phone)).to_contain_text("Everyone escaped!")


def test_a_tv_and_two_phones_play_to_the_eruption_through_a_refresh_and_a_kill(server, devices):
    match = eventful_game(won=False, level="easy")
    room = server.plant(record_of(opening_of(match)))
    tv = devices.open_room(room, [room.host_key], size=TV, script=BRISK)
    phones = [devices.open_room(room, [key], size=PHONE, script=BRISK) for key in room.keys]
    for step, (mover, view) in enumerate(play_along(match, phones.__getitem__)):
        for page in (tv, *phones):
            wait_until_drawn(page, drawn_version(mover))
            assert_shows(page, view)
        assert tv.locator(".dino-next").count() == 0
        if step == 7:
            phones[view["turn"]].reload()
        if step == 14:
            server.restart()
    for page in (tv, *phones):
        expect(ending_of(page)).to_contain_text("The volcano erupted!")


def test_a_beginner_game_is_won_by_keyboard_alone(server, devices):
    match = eventful_game(won=True, rules="beginner")
    room = server.plant(record_of(opening_of(match)))
    laptop = devices.open_room(room, room.keys, script=BRISK)
    for _, view in play_along(match, lambda seat: laptop, press):
        looks = laptop.eval_on_selector_all(".dino-fern", "all => all.map((f) => f.dataset.look)")
        assert looks == view["ferns"]
        if view["winners"] is None:
            expect(laptop.locator(".dino-next:focus")).to_have_count(1)
    expect(ending_of(laptop)).to_contain_text("Everyone escaped!")


@pytest.mark.parametrize("calm", [True, False])
def test_a_token_shows_for_three_seconds_and_then_nothing_remembers_it(server, devices, calm):
    match = about_to_flip()
    hidden = fern(match.state.tokens.index("dragonfly"))
    room = server.plant(record_of(match))
    page = devices.open_room(room, room.keys, size=PHONE, calm=calm)
    page.evaluate(
        """(fern) => {
            window.first = {};
            new MutationObserver(() => {
                if (document.querySelector(fern).ariaLabel.includes("dragonfly")) {
                    first.shown ??= performance.now();
                    document.querySelector(".dino-die").click();
                } else if (first.shown) first.covered ??= performance.now();
            }).observe(document.body, { subtree: true, attributes: true });
        }""",
        hidden,
    )
    click(page, hidden)
    expect(page.locator(".dino-die.dino-next")).to_be_visible()
    assert page.evaluate("first.covered - first.shown") > 2900
    assert "dragonfly" not in page.content()
    with server.connect(room.code) as watcher:
        assert watcher.view["revealed"]["token"] == "dragonfly"
    page.reload()
    expect(page.locator(".dino-die.dino-next")).to_be_visible()
    assert "dragonfly" not in page.content()


def test_everybody_sees_a_friend_point_and_nothing_is_flipped(server, devices):
    room = server.plant(record_of(about_to_flip()), seats=[{"name": "Ada"}, {"name": "Bo"}])
    player, friend = (devices.open_room(room, [key], size=PHONE) for key in room.keys)
    click(friend, fern(5))
    for page in (player, friend):
        expect(page.get_by_text("Bo points at fern 6, in the mountains.")).to_be_attached()
    assert player.locator(".dino-fern.dino-next").count() == 12


def test_a_double_tap_leaves_the_dinosaur_picked_up(server, devices):
    room = server.plant(record_of(about_to_flip().undone()))
    page = devices.open_room(room, room.keys, size=PHONE)
    page.locator('[data-species="triceratops"]').evaluate("(it) => { it.click(); it.click(); }")
    assert page.locator(".dino-landing").count() == 2


@pytest.mark.one_device(always=True)
def test_the_coach_points_for_a_seat_that_has_it(server, devices):
    room = server.plant(record_of(about_to_flip()), seats=[{"age": "little"}, {}])
    page = devices.open_room(room, room.keys, size=PHONE, script=BRISK)
    page.get_by_role("button", name="Ask for a hint").click()
    expect(page.locator(".dino-pointer-face")).to_be_visible()


def test_a_token_with_no_drawing_shows_its_name_as_text(server, devices, tmp_path):
    file = tmp_path / "box.toml"
    file.write_text("\n".join(f"{key} = {value}" for key, value in SMALLEST.items()))
    match = about_to_flip(file)
    devices.expect_words("<b>acorn</b>")
    room = server.plant(record_of(match), components=BOX | SMALLEST)
    page = devices.open_room(room, room.keys, size=PHONE)
    click(page, fern(match.state.tokens.index("<b>acorn</b>")))
    expect(page.locator(".dino-name")).to_have_text("<b>acorn</b>")
    expect(prompt_of(page)).to_contain_text("tap the die")


@pytest.mark.parametrize(
    ("box", "least"), [({}, 56), (SMALLEST, 56), (LARGEST, 36)], ids=["ours", "least", "most"]
)
@pytest.mark.sample(1)
def test_any_board_fits_every_screen_with_ferns_apart_and_big_enough(server, devices, box, least):
    room = server.create_room("dinosaur-escape", players=1, components=BOX | box)
    page = devices.open_room(room, room.keys)
    if not box:
        assert_accessible(page)
    for size in SIZES.values():
        page.set_viewport_size(size)
        page.wait_for_function(
            """() => [...document.querySelectorAll(".dino-die")].every(
                (die) => Math.abs(die.offsetWidth - die.offsetHeight) < 3)"""
        )
        assert_no_scrolling(page)
        ferns = [element.bounding_box() for element in page.locator(".dino-fern").all()]
        assert len(ferns) == len((BOX | box)["ferns"])
        for a, b in combinations(ferns, 2):
            assert dist((a["x"], a["y"]), (b["x"], b["y"])) > 0.95 * a["width"] >= 0.95 * least


def test_hops_are_counted_one_by_one(server, devices):
    match = about_to_flip().undone()
    view = plain(match.view())
    room = server.plant(record_of(match))
    page = devices.open_room(room, room.keys, size=PHONE)
    prompt_of(page).evaluate(
        """(words) => {
            window.said = [];
            new MutationObserver((changes) => {
                for (const { addedNodes } of changes) said.push(addedNodes[0]?.textContent);
            }).observe(words, { childList: true });
        }"""
    )
    with a_move(page):
        make_move(page, view, {"do": "move", "dinosaur": "triceratops", "direction": 1})
    counts = [f"{hop + 1}!" for hop in range(view["die"])]
    said = [unmarked(text) for text in page.evaluate("said")[-len(counts) - 1 :]]
    assert said == [*counts, "Tap a fern to look under it."]


def test_a_little_one_who_waits_is_shown_what_to_tap(server, devices):
    room = server.create_room("dinosaur-escape", seats=[{"age": "little"}])
    page = devices.open_room(room, room.keys, size=PHONE, script=BRISK.replace("3000", "9000"))
    expect(page.locator(".dino-pointer")).to_be_visible()
