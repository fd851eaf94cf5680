"""What the lobby, the home page and the manual say of each box is what was measured."""

import json
from pathlib import Path

import pytest

from benchmarks.boxes import figures_file, fingerprint, measure, row
from narrow_escape.core.boxes import box_components, box_names
from narrow_escape.games import BUILT_IN

MANUAL = Path(__file__).parents[2] / "docs" / "boxes.md"
each_kit = pytest.mark.parametrize("kit", BUILT_IN.values(), ids=BUILT_IN)


def figures_of(kit):
    return json.loads(figures_file(kit).read_bytes())


@each_kit
def test_each_box_was_measured_as_it_is_and_has_its_row_in_the_manual(kit):
    for box in box_names(kit):
        figures = figures_of(kit)[box]
        assert figures["fingerprint"] == fingerprint(kit, box), "run benchmarks/boxes.py"
        assert row(box, figures) in MANUAL.read_text("utf-8")
        assert not figures["endless"]


def test_measuring_again_gives_the_stored_figures():
    kit = BUILT_IN["dinosaur-escape"]
    assert measure(kit, "beach") == figures_of(kit)["beach"]


@each_kit
def test_the_home_page_has_the_minutes_of_the_box_that_the_lobby_opens_with(kit):
    assert kit.minutes == figures_of(kit)[kit.boxes[0].name]["minutes"]


@each_kit
def test_four_boxes_differ_in_more_than_looks_and_span_the_difficulties(kit):
    sets = {str(box_components(kit, box) | {"look": ""}) for box in box_names(kit)}
    assert len(sets) == 4
    assert {figures["difficulty"] for figures in figures_of(kit).values()} == {1, 2, 3}


def test_temple_runs_lobby_opens_with_a_short_and_even_box():
    kit = BUILT_IN["temple-run"]
    quick = figures_of(kit)["quick"]
    assert kit.boxes[0].name == "quick"
    assert 4 < quick["minutes"] / kit.yardstick.stretch <= 8
    assert quick["longest"] <= 20
    assert quick["fair"]


@pytest.mark.parametrize("box", box_names(BUILT_IN["temple-run"]))
def test_a_harder_timer_never_gives_more_time(box):
    timers = box_components(BUILT_IN["temple-run"], box)["timer"]
    for rounds in range(40):
        seconds = [
            max(one["floor"], one["first"] - rounds * one["step"]) for one in timers.values()
        ]
        assert seconds == sorted(seconds, reverse=True)
