"""Files from each released format. They must open in every later release: never edit them."""

import json
from pathlib import Path

import pytest

from narrow_escape import replay
from narrow_escape.core.components import load_components
from narrow_escape.games import KITS
from narrow_escape.service.replay import replay_as_json

SAMPLES = Path(__file__).parent / "samples"


def holds(now, then):
    """Whether all that was there still is. Later releases may add fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.json")), ids=lambda path: path.stem)
def test_a_released_record_replays_to_the_same_view(path):
    sample = json.loads(path.read_text("utf-8"))
    assert holds(replay(sample["record"]).view(None), sample["view"])


def test_a_released_record_with_people_shows_them():
    sample = json.loads((SAMPLES / "format-1-temple-run-with-people.json").read_text("utf-8"))
    shown = json.loads(replay_as_json(json.dumps(sample["record"]).encode()))
    assert holds(shown["people"], sample["record"]["people"])


@pytest.mark.parametrize("name", KITS)
def test_a_released_components_file_means_the_same(name):
    record = json.loads((SAMPLES / f"format-1-{name}.json").read_text("utf-8"))["record"]
    components = load_components(KITS[name].rules, SAMPLES / f"format-1-{name}.toml")
    assert holds(components, record["components"])
