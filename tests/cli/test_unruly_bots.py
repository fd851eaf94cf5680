"""Whatever a user's bot does to its process, the command reports what was played."""

import json
import os
import signal
import sys

import pytest

from tests.support.own_bots import read_until, started
from tests.support.rooms import eventually

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")

UNRULY = """
import os, re
from narrow_escape import Decision
print("imported")

class Bot:
    games = 0

    def __init__(self):
        Bot.games += 1

    def decide(self, sight):
        print("thinking")
        os.write(1, b"from compiled code\\n")
        if Bot.games == 2:
            raise KeyboardInterrupt
        if Bot.games == 4:
            {}
        return Decision(sight.legal[0])
"""
# The search holds the interpreter's lock, so nothing in the worker can end it.
HANG = 'print("hanging", flush=True); re.match("(a*)*b", "a" * 99)'


async def test_ctrl_c_reports_a_tournament_whose_bot_prints_and_hangs(tmp_path):
    (tmp_path / "unruly.py").write_text(UNRULY.format(HANG))
    line = "tournament temple-run --bots unruly:Bot,random --jobs 1 --seed 1 --games 9 --json"
    with started(tmp_path, *line.split(), "--records", "kept") as run:
        read_until(run.stderr, "hanging")
        # A record is written as its game is counted.
        await eventually(lambda: len([*tmp_path.glob("kept/*.json")]) == 3)
        os.killpg(run.pid, signal.SIGINT)
        # Workers share the pipes, so those end only when the last of them has.
        output, errors = run.communicate(timeout=60)
    standings = json.loads(output)
    assert standings["games"] in (2, 3)  # Ctrl+C may come between the writing and the counting.
    assert (run.returncode, errors, set(standings["ratings"])) == (
        130,
        "",
        {"unruly:Bot", "random"},
    )


def test_a_bot_that_crashes_its_worker_ends_the_run_with_a_report(tmp_path):
    (tmp_path / "unruly.py").write_text(UNRULY.format("os._exit(1)"))
    line = "simulate temple-run --bots unruly:Bot,random --jobs 1 --seed 1 --games 9"
    with started(tmp_path, *line.split()) as run:
        output, errors = run.communicate(timeout=60)
    assert output.startswith("3 games of temple-run, seed 1 (stopped; 9 were planned)")
    assert "unruly:Bot forfeited 1 game:\n  Game 2 (seed " in output
    assert "raised KeyboardInterrupt (unruly.py, line 16)" in output
    assert (run.returncode, "Traceback" in errors) == (1, False)
    assert errors.endswith("a worker process was killed, or crashed by unruly:Bot\n")
