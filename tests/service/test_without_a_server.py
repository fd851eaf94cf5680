import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.rooms import DINOSAURS, IDOL, TEMPLE


@pytest.fixture(scope="module")
def evening():
    script = Path(__file__).with_name("sealed_evening.py")
    run = subprocess.run([sys.executable, script], capture_output=True, text=True, check=False)
    assert (run.returncode, run.stderr) == (0, "")
    return json.loads(run.stdout)


@pytest.mark.parametrize("game", [DINOSAURS, TEMPLE, IDOL])
def test_a_game_is_played_to_its_end_and_replayed_through_the_service_alone(evening, game):
    played = evening["games"][game]
    assert (played["move"], played["status"], played["awards"]) == ("ack", "over", 2)
    assert played["last_view"]["winners"] is not None
    assert played["last_view"]["winners"] == played["last_frame"]["winners"]


def test_the_service_needs_no_socket_thread_or_disk(evening):
    assert evening["breaches"] == []


def test_the_service_imports_nothing_of_a_servers(evening):
    assert not {"starlette", "uvicorn", "websockets", "filelock"} & set(evening["modules"])
