"""People who have never played, and games at the point where a rule comes up for them."""

import json
import re
from itertools import count
from random import Random

from narrow_escape import new_game
from narrow_escape.games import BUILT_IN

NAMES = ("Ana", "Ben")
IMPATIENT = """{
    const wait = setTimeout;
    window.setTimeout = (work, ms, ...rest) => wait(work, ms === 7000 ? 100 : ms, ...rest);
}"""
"""A script that takes any moment's rest for hesitation."""

_NEXT = """(until) => {
    if (document.querySelector(until)) return "done";
    const target = document.querySelector(".stage [data-pointed]");
    if (!target) return null;
    const { x, y, width, height } = target.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
}"""
TIPS = {
    kit.name: re.findall(r'(?:tip\(\s*|name: )"(\w+)"', (kit.web / "howto.js").read_text("utf-8"))
    for kit in BUILT_IN.values()
}
_EVERYTHING = [f"{game}:tip:{tip}" for game, tips in TIPS.items() for tip in tips]
SEASONED = f"""{{
    const keep = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, text) {{
        if (!key.endsWith(":kept:shown")) return keep.call(this, key, text);
        const all = (name, value) =>
            name === "things" ? [...new Set([...value, ...{json.dumps(_EVERYTHING)}])] : value;
        keep.call(this, key, JSON.stringify(JSON.parse(text), all));
    }};
}}"""
"""A script for a device on which whoever begins a game has had every tip already."""


def people(**fields):
    """Seats for `plant` or `create_room`. Only a seat with a `person` can be new to anything."""
    return [{"name": name, "person": f"person-{name}", **fields} for name in NAMES]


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


def follow_the_hand(page, until):
    """Tap what it shows, until the page has something that matches the selector."""
    while (point := page.wait_for_function(_NEXT, arg=until, polling=50).json_value()) != "done":
        page.mouse.click(**point)
