"""The workshop's brushes agree with the rules on what a box can hold."""

from random import Random

from narrow_escape.core.boxes import box_components
from narrow_escape.core.plain import typed
from narrow_escape.games.dinosaur_escape import KIT
from narrow_escape.games.dinosaur_escape.box import SPECIES, T_REX, Components
from narrow_escape.service.drafts import find_problem
from tests.support.node import call_js

ADD, REMOVE = "add one", "take one away"
CLASSIC = box_components(KIT, "classic")
EDIT = """(edits, [box, taps]) => taps.map(([edit, ...how]) => {
    edits[edit](edit === "paintFace" ? box.die : box, ...how);
    return structuredClone(box);
})"""


def taps(random, brush):
    """Random taps that go on adding, or on taking away, until they meet every limit."""
    for _ in range(60):
        yield "paintSpace", random.randrange(8), random.choice([*SPECIES, "footprints", "canyon"])
        yield "paintSpace", random.randrange(8), brush
        yield "paintFace", random.randrange(3), random.choice([brush, "one more dot"])
        habitat = random.choice(["forest", "mountains", "canyon"])
        yield ("plantFern", habitat) if brush == ADD else ("pullFern", random.randrange(6))


def test_the_brushes_reach_each_limit_of_a_box_and_keep_its_parts_in_step():
    random = Random(1)
    case = [CLASSIC, [*taps(random, ADD), *taps(random, REMOVE)]]
    [steps] = call_js("games/dinosaur_escape/web/editor/edits.js", EDIT, [case])
    boxes = [typed(step, Components) for step in steps]
    for box in boxes:
        assert len(set(box.starts) & set(range(len(box.path)))) == len(box.starts)
        assert len(box.tokens) == len(box.ferns)
        assert all(box.tokens.count(needed) == 1 for needed in (*SPECIES, T_REX))
    for key, limits in {"path": (6, 36), "starts": (3, 6), "die": (2, 20)}.items():
        lengths = [len(getattr(box, key)) for box in boxes]
        assert (min(lengths), max(lengths)) == limits


def test_a_name_that_the_game_cannot_use_is_pointed_at():
    problem = find_problem(KIT.rules, CLASSIC | {"tokens": [*CLASSIC["tokens"][:-1], "gone"]})
    assert problem["places"] == ("tokens[11]",)
    assert problem["advice"] == "The game can't use that name. Give this thing another."
