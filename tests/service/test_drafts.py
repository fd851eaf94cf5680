"""What the workshop is told about a draft, and the files that it saves."""

import tomllib

import pytest

from narrow_escape.core.components import default_components, read_components
from narrow_escape.core.errors import SetupError
from narrow_escape.core.plain import plain
from narrow_escape.games import BUILT_IN
from narrow_escape.service.assets import Assets
from narrow_escape.service.catalogue import describe_games
from narrow_escape.service.drafts import find_problem
from tests.support.node import call_js

VALLEY, TEMPLE, IDOL = "dinosaur-escape", "temple-run", "throw-me-the-idol"
BARE = [["...", "..."]] * 3
TIMER = {"first": 2, "step": 0, "floor": 1}
TIMERS = {"easy": TIMER, "medium": TIMER | {"floor": 3}, "hard": TIMER}
HEROES = ["stegosaurus", "triceratops", "brachiosaurus", "t-rex"]


def problem_with(game, **changes):
    rules = BUILT_IN[game].rules
    return find_problem(rules, plain(default_components(rules)) | changes)


def tiles(temple, start):
    return {"tiles": [temple, start, *BARE]}


@pytest.mark.parametrize("game", BUILT_IN)
def test_a_playable_set_has_no_problem(game):
    assert problem_with(game) is None


@pytest.mark.parametrize(
    ("game", "changes", "advice", "places"),
    [
        (TEMPLE, {"die": [0, 0]}, "all blank", ["die"]),
        (TEMPLE, tiles(["..", ".."], ["1234", ".."]), "The monkey must", ["tiles[0][0]"]),
        (
            TEMPLE,
            tiles(["@.", ".3"], ["12.4", ".."]),
            "Runner 3 must",
            ["tiles[1][0]", "tiles[0][1][1]"],
        ),
        (
            TEMPLE,
            tiles(["@.", ".."], ["1234", ".@"]),
            "two places",
            ["tiles[0][0][0]", "tiles[1][1][1]"],
        ),
        (TEMPLE, tiles(["@?", ".."], ["1234", ".."]), "Paint over", ["tiles[0][0][1]"]),
        (TEMPLE, {"timer": TIMERS}, "shortest turn", ["timer.medium.floor", "timer.medium.first"]),
        (TEMPLE, {"dice": 9}, "can't be played yet: ", ["dice"]),
        (VALLEY, {"starts": [0, 6, 18]}, "beyond the end", ["starts"]),
        (VALLEY, {"starts": [0, 6, 6]}, "one space", ["starts[1]", "starts[2]"]),
        (
            VALLEY,
            {"path": ["forest", "canyon"] * 9},
            "in the mountains",
            ["path", *(f"ferns[{n}]" for n in range(4, 8))],
        ),
        (VALLEY, {"ferns": ["forest"] * 9}, "Only 8 ferns", ["ferns[8]"]),
        (VALLEY, {"tokens": HEROES}, "Each fern", ["tokens"]),
        (
            VALLEY,
            {"tokens": HEROES + ["rock"] * 7 + ["t-rex"]},
            "just one fern",
            ["tokens[3]", "tokens[11]"],
        ),
        (VALLEY, {"die": [1, 2]}, "no volcano", ["die"]),
        (VALLEY, {"hard_die": ["volcano"] * 2}, "no number", ["hard_die"]),
        (VALLEY, {"die": [6, "volcano"]}, "to the canyon", ["die", "starts[0]"]),
        (IDOL, {"cards": [[one] * 6 for one in "aaab"]}, "can't join", ["cards[3]"]),
        (
            IDOL,
            {"cards": [["a", *[one] * 5] for one in "bcde"]},
            "can't join",
            [f"cards[{card}][{door}]" for card in range(4) for door in range(1, 6)],
        ),
    ],
)
def test_a_problem_is_a_sentence_and_its_places(game, changes, advice, places):
    problem = problem_with(game, **changes)
    assert advice in problem["advice"]
    assert ":workshop.advice." in problem["advice_phrase"].key
    assert list(problem["places"]) == places


def saved(sets):
    return call_js("web/screens/workshop/toml.js", "({ toToml }, box) => toToml(box)", sets)


def test_each_built_in_box_is_saved_as_a_file_that_loads_the_same():
    games = [game for game in describe_games(Assets([]))["games"] if game["name"] in BUILT_IN]
    boxes = [(game["name"], box["components"]) for game in games for box in game["boxes"]]
    files = saved([components for _, components in boxes])
    for (game, components), file in zip(boxes, files, strict=True):
        assert read_components(BUILT_IN[game].rules, file.encode()) == components


def test_a_saved_draft_loads_again_though_it_cannot_be_played_yet():
    rules = BUILT_IN[TEMPLE].rules
    draft = plain(default_components(rules)) | {"die": [0]}
    [file] = saved([draft])
    assert read_components(rules, file.encode(), draft=True) == draft
    with pytest.raises(SetupError, match="line 1: die: every face is blank"):
        read_components(rules, file.encode())


def test_a_draft_that_no_editor_could_mend_is_refused():
    with pytest.raises(SetupError, match=r"line 1: table\.x"):
        read_components(BUILT_IN[IDOL].rules, b"table.x = [0, 999]", draft=True)


def test_any_text_and_nesting_is_saved_as_toml():
    odd = {"a b": 'q"\\\n\x7f# é🦖', "table": {"rows": [{"on": True}, {}], "tiny": 1e-7}, "z": []}
    assert tomllib.loads(saved([odd | {"unset": None}])[0]) == odd
