"""Each look that a box can name has its art and its picture."""

from importlib import import_module
from typing import get_args
from xml.etree import ElementTree

import pytest

from tests.support.node import PACKAGE, call_js

GAMES = sorted(index.parents[2].name for index in PACKAGE.glob("games/*/web/looks/index.js"))


def looks_of(game):
    return list(get_args(import_module(f"narrow_escape.games.{game}.box").Look))


@pytest.mark.parametrize("game", GAMES)
def test_the_page_draws_the_looks_that_the_rules_accept(game):
    [drawn] = call_js(f"games/{game}/web/looks/index.js", "({ LOOKS }) => LOOKS", [None])
    assert drawn == looks_of(game)


@pytest.mark.parametrize("game", GAMES)
def test_each_look_has_a_small_picture_of_four_by_three(game):
    for look in looks_of(game):
        file = PACKAGE / "games" / game / "web" / "boxes" / f"{look}.svg"
        assert ElementTree.parse(file).getroot().get("viewBox") == "0 0 400 300"
        assert file.stat().st_size < 8000
