"""Dinosaur Escape, when a tap could go astray or play is interrupted."""

from itertools import count

from playwright.sync_api import expect

from tests.browser.test_dinosaur_escape import about_to_flip, fern
from tests.support.browser import PHONE
from tests.support.pages import a_move, ending_of, prompt_of
from tests.support.valley_page import bots_game, click, opening_of, record_of


def ring(space):
    return f'.dino-landing[data-space="{space}"]'


def mover(species):
    return f'[data-species="{species}"]'


def first_moment(wanted, **how):
    """A game between bots, stopped before the first step of which `wanted` holds."""
    for match in (bots_game(seed, **how) for seed in count()):
        live = opening_of(match)
        for step in match.steps:
            if wanted(live, step is match.steps[-1]):
                return live
            live.redo(step)
    raise AssertionError


def test_a_dinosaur_beside_a_ring_can_be_tapped_and_a_half_made_regrouping_is_kept(server, devices):
    match = first_moment(
        lambda live, _: (
            live.state.phase == "regroup"
            and len(live.state.movers) == 3
            and live.state.movers["triceratops"] == 6
        )
    )
    room = server.plant(record_of(match))
    page = devices.open_room(room, room.keys, size=PHONE)
    click(page, mover("triceratops"))
    expect(page.locator(mover("triceratops"))).to_have_attribute("aria-pressed", "true")
    click(page, ring(12))
    with server.connect(room.code, room.host_key) as host:
        for request in ("pause", "resume"):
            with a_move(page):
                host.do(request)
            page.reload()
            expect(page.locator(mover("triceratops"))).to_have_attribute("data-space", "12")
    expect(page.locator(".dino-landing")).to_have_count(2)
    page.emulate_media(forced_colors="active")
    glow = page.locator(ring(0)).evaluate("(it) => getComputedStyle(it, '::before').background")
    assert "radial-gradient" in glow


def test_a_token_outlasts_a_pause_and_a_reload_and_then_has_its_three_seconds(server, devices):
    match = about_to_flip()
    hidden = fern(match.state.tokens.index("dragonfly"))
    room = server.plant(record_of(match))
    page = devices.open_room(room, room.keys, size=PHONE)
    with server.connect(room.code, room.host_key) as host:
        with a_move(page):
            click(page, hidden)
        with a_move(page):
            host.do("pause")
        page.clock.install()
        page.reload()
        expect(page.locator(hidden)).to_have_attribute("data-look", "dragonfly")
        page.clock.fast_forward(5000)
        expect(page.locator(hidden)).to_have_attribute("data-look", "dragonfly")
        with a_move(page):
            host.do("resume")
    page.clock.fast_forward(3000)
    expect(page.locator(hidden)).to_have_attribute("data-look", "covered")


def test_a_person_taps_the_winning_space_that_a_bot_offers(server, devices):
    def bot_can_win(live, last):
        return last and (live.state.phase, live.state.turn) == ("move", 1)

    match = first_moment(bot_can_win, rules="beginner")
    room = server.plant(record_of(match), seats=[{}, {"bot": "easy"}])
    page = devices.open_room(room, room.keys[:1], size=PHONE)
    expect(prompt_of(page)).to_contain_text("You do it!")
    click(page, ".dino-landing")
    expect(ending_of(page)).to_contain_text("Everyone escaped!", timeout=10_000)
