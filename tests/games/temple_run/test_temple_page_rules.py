"""The rules that the pages repeat, held to Python's on the same seeded cases."""

from itertools import product
from random import Random

import pytest
from msgspec.structs import astuple

from narrow_escape.core.components import default_components
from narrow_escape.core.plain import plain
from narrow_escape.games.temple_run import KIT
from narrow_escape.games.temple_run.box import TILES
from narrow_escape.games.temple_run.path import Path
from narrow_escape.games.temple_run.view import TILES_AHEAD
from tests.games.temple_run.table import BOOST, STOP, Table
from tests.support.node import call_js

WEB = "games/temple_run/web"


def a_run(random):
    """The view before a stop in a close pack, and the run that the rules then tell of."""
    runners = random.sample(range(8, 18), random.randint(3, 6))
    if random.random() < 0.3:
        runners[-1] = None
    table = Table(runners)
    table.race.turn = random.randrange(2)
    if random.random() < 0.3:
        table.do(BOOST)
    table.start(*random.choices(table.race.box.die, k=5))
    view = table.view(None)
    table.do(STOP)
    return view, next(event for event in plain(table.match.events) if event["kind"] == "ran")


def test_the_landing_marker_is_where_a_stop_leads():
    views, runs = zip(*(a_run(Random(seed)) for seed in range(400)), strict=True)
    assert {0, 1, 2} <= {run["skipped"] for run in runs}
    assert any(run["start"] == run["end"] for run in runs)
    marked = call_js(f"{WEB}/landing.js", "({ landing }, view) => landing(view)", views)
    assert marked == [run["end"] for run in runs]


def test_the_course_has_the_marks_and_tiles_of_the_path_lap_after_lap():
    random, cases, expected = Random(1), [], []
    for _ in range(300):
        sides = ["".join(random.choices(".XRBM", k=random.randint(2, 24))) for _ in range(10)]
        path, space, tile = Path.of(sides), random.randrange(600), random.randrange(40)
        cases.append((path.sides, space, tile))
        expected.append([path.mark(space), path.tile_of(space), path.first_space(tile)])
    read = """({ Course }, [sides, space, tile]) => {
      const course = new Course(sides);
      return [course.mark(space), course.tileOf(space), course.firstSpace(tile)];
    }"""
    assert call_js(f"{WEB}/course.js", read, cases) == expected


def test_the_page_lays_as_many_tiles_as_the_rules():
    counts = call_js(f"{WEB}/course.js", "(course, name) => course[name]", ["TILES", "TILES_AHEAD"])
    assert counts == [TILES, TILES_AHEAD]


def test_the_idol_timer_gives_each_round_the_time_that_the_rules_do():
    cases = list(product(astuple(default_components(KIT.rules).timer), range(1, 25)))
    read = "({ turnSeconds }, [timer, round]) => 1000 * turnSeconds(timer, round)"
    expected = [timer.milliseconds(number) for timer, number in cases]
    assert call_js(f"{WEB}/turn-length.js", read, plain(cases)) == pytest.approx(expected)
