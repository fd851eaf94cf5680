"""People who have never played, and games at the point where a rule comes up for them."""

import json
from itertools import count
from random import Random

from narrow_escape import new_game
from tests.support.lesson import wait_for_hand_to_move

NAMES = ("Ana", "Ben")
IMPATIENT = """{
    const wait = setTimeout;
    window.setTimeout = (work, ms, ...rest) => wait(work, ms === 7000 ? 100 : ms, ...rest);
}"""
"""A script that takes any moment's rest for hesitation."""


def people(**fields):
    """Seats for `plant` or `create_room`. Only a seat with a `person` can be new to anything."""
    return [{"name": name, "person": f"person-{name}", **fields} for name in NAMES]


def having_seen(game, *things):
    """A script for a device on which everyone has been shown these things."""
    entry = {"value": {"things": [f"{game}:{thing}" for thing in things]}, "changed": 1}
    shown = json.dumps(json.dumps({seat["person"]: entry for seat in people()}))
    return f"""if (location.protocol !== "about:")
        localStorage["narrow-escape:kept:shown"] ??= {shown};"""


def one_move_short_of(name, phase, **options):
    """The record of a game for two, and the move with which seat 0 then brings it to that phase."""
    for seed in count():
        game, random = new_game(name, players=2, seed=seed, options=options), Random(seed)
        for _ in range(12):
            if not game.to_act:
                break
            seat, before = game.to_act[0], game.record()
            game.play(seat, move := random.choice(game.legal_moves(seat)))
            if game.view(None)["phase"] == phase and seat == 0:
                return before, move
    raise AssertionError("unreachable")


def tip_of(page, name):
    return page.locator(f'.tip[data-tip="{name}"]')


def pass_tips(page, *names):
    for name in names:
        tip_of(page, name).get_by_role("button", name="Got it").click()


def tap_what_the_hand_shows(page):
    """Returns once the hand has gone, or points at something else, or at something changed."""
    point = page.wait_for_function(
        """() => {
            const target = document.querySelector(".stage [data-pointed]");
            if (!target) return null;
            window.shown = { target, look: target.outerHTML };
            const { x, y, width, height } = target.getBoundingClientRect();
            return { x: x + width / 2, y: y + height / 2 };
        }""",
        polling=50,
    ).json_value()
    page.mouse.click(**point)
    wait_for_hand_to_move(page)
