"""Playing Dinosaur Escape through its page, by pointer or by keyboard."""

from random import Random

from playwright.sync_api import expect

from narrow_escape.core.bots import Lookout
from narrow_escape.core.plain import plain
from narrow_escape.games import new_match
from narrow_escape.games.dinosaur_escape import KIT


def showing_for(milliseconds):
    """A script that shortens the three-second showing, for tests that play whole games."""
    return f"""{{
        const wait = setTimeout;
        window.setTimeout = (work, ms, ...rest) =>
            wait(work, ms === 3000 ? {milliseconds} : ms, ...rest);
    }}"""


BRISK = showing_for(50)


def bots_game(seed, level="expert", rules="standard"):
    """A finished match. A room that is planted with its opening has the same luck."""
    match = new_match("dinosaur-escape", players=2, seed=seed, options={"level": rules})
    lookout, bot = Lookout(match), KIT.make_bot(level, Random(seed))
    while match.winners is None:
        seat = match.state.turn
        match.play(seat, match.read_move(bot.decide(lookout.sight(seat)).move), None)
    return match


def opening_of(match):
    return type(match)(match.rules, match.setup, match.seed)


def record_of(match):
    return plain(match.record())


def click(page, selector):
    """Click where a finger would: on the middle of the thing, whatever lies on top there."""
    page.locator(selector).click(force=True)


def press(page, selector):
    """Reach it with the arrow keys, or else with Tab, and press Enter."""
    target = page.locator(selector)
    for key in ["ArrowRight"] * 12 + ["Tab"] * 40:
        if target.evaluate("(element) => element === document.activeElement"):
            page.keyboard.press("Enter")
            return
        page.keyboard.press(key)
    raise AssertionError(f"the keyboard cannot reach {selector}")


def make_move(page, view, move, tap=click):
    """Make a plain move in a game on the default board, of which `view` is the view before it."""
    expect(page.locator(".dino-stage")).to_have_attribute("data-phase", view["phase"])
    match move:
        case {"do": "roll"}:
            tap(page, ".dino-die.dino-next")
        case {"do": "flip", "fern": fern}:
            tap(page, f'.dino-next[data-fern="{fern}"]')
        case {"do": "move", "dinosaur": species, "direction": way}:
            mover = f'[data-species="{species}"][aria-pressed]'
            if page.locator(mover).get_attribute("aria-pressed") == "false":
                tap(page, mover)
            space = (view["movers"][species] + way * view["die"]) % 18
            tap(page, f'.dino-landing[data-space="{space}"]')
        case {"do": "regroup", "spaces": spaces}:
            for space in spaces.values():
                tap(page, f'.dino-landing[data-space="{space}"]')


def assert_shows(page, view):
    """The movers and the volcano on the page are those of the view."""
    shown = page.evaluate(
        """() => [
            [...document.querySelectorAll(".dino-mover")].map(({ dataset }) => dataset.space),
            document.querySelectorAll(".dino-volcano .dino-piece").length,
        ]"""
    )
    spaces = [None if space is None else str(space) for space in view["movers"].values()]
    assert shown == [spaces, view["volcano"]]
