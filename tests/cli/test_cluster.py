"""`--cluster`, against a real Dask scheduler and two workers on this machine."""

import json
import subprocess
import sys
from contextlib import ExitStack

import pytest
from distributed import LocalCluster

from narrow_escape import lab
from narrow_escape.cli import run
from tests.support.own_bots import read_until, started
from tests.support.server import free_port

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")

# Once it is imported from the user's folder, it is nowhere on this machine. The first worker to
# reach its third game of the bot's is killed in the middle of it.
BOT = """
import os, random, signal
from pathlib import Path
from narrow_escape import Decision

class Mine:
    made = 0

    def __init__(self):
        Mine.made += 1

    def decide(self, sight):
        from helpers.pace import DELAY
        if Mine.made == 6 and Path.cwd().name == "workers":
            try:
                os.mkdir("killed")
                os.kill(os.getpid(), signal.SIGKILL)
            except FileExistsError:
                pass
        return Decision(random.choice(sight.legal), DELAY)

if Path.cwd().name == "user":
    for file in Path.cwd().rglob("*.py"):
        file.unlink()
"""
BOX = "volcano_pieces = 9"


def furnish(folder):
    (folder / "helpers").mkdir(parents=True)
    (folder / "helpers" / "pace.py").write_text("DELAY = 700")
    (folder / "mybot.py").write_text(BOT)
    (folder / "box.toml").write_text(BOX)
    return folder


def test_a_cluster_that_loses_a_worker_gives_the_result_of_one_core(tmp_path, monkeypatch):
    (away := tmp_path / "workers").mkdir()
    address = f"tcp://127.0.0.1:{free_port()}"
    alone = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    with ExitStack() as stack:

        def start(role, *flags):
            module = f"distributed.cli.dask_{role}"
            process = started(away, *flags, *alone, module=module, stdout=subprocess.DEVNULL)
            return stack.enter_context(process)

        scheduler = start("scheduler", "--port", address.rpartition(":")[2])
        workers = [start("worker", address, "--no-nanny", "--nthreads", 2) for _ in range(2)]
        for _ in workers:
            read_until(scheduler.stderr, "Starting worker compute stream")
        line = "tournament dinosaur-escape --bots mybot:Mine,easy --games 20 --seed 3 --json"
        line += f" --components box.toml --records kept --cluster {address}"
        with started(furnish(tmp_path / "user"), *line.split()) as command:
            output, errors = command.communicate(timeout=200)
        assert (command.returncode, errors) == (0, "")
        assert sorted(worker.poll() or 0 for worker in workers) == [-9, 0]

    monkeypatch.chdir(furnish(tmp_path / "one core"))
    here = {"games": 20, "seed": 3, "components": "box.toml", "records": "kept"}
    assert json.loads(output) == lab.tournament("dinosaur-escape", "mybot:Mine,easy", **here)
    there, expected = (
        {file.name: file.read_bytes() for file in (tmp_path / name / "kept").iterdir()}
        for name in ("user", "one core")
    )
    assert (len(there), there) == (40, expected)
    assert all(json.loads(one)["components"]["volcano_pieces"] == 9 for one in there.values())


def test_a_cluster_without_the_package_is_one_clear_line(capsys, monkeypatch):
    monkeypatch.setattr("narrow_escape.cli.workers._WORK", "narrow_escape.of_another_release")
    alone = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": None}
    with LocalCluster(n_workers=0, processes=False, **alone) as cluster:
        assert run(["simulate", "temple-run", "--cluster", cluster.scheduler_address]) == 1
    assert "of the cluster; the scheduler says: No module named" in capsys.readouterr().err


def test_a_missing_scheduler_or_extra_is_one_clear_line(capsys, monkeypatch):
    monkeypatch.setattr("narrow_escape.cli.workers._CONNECT_SECONDS", 0.1)
    address = f"tcp://127.0.0.1:{free_port()}"

    def complaint(address):
        status = run(["simulate", "temple-run", "--cluster", address])
        output, errors = capsys.readouterr()
        assert (status, output, errors.count("\n")) == (1, "", 1)
        return errors

    assert f"cannot reach a Dask scheduler at {address}" in complaint(address)
    monkeypatch.delattr("distributed.Client.__init__")  # It must not be given a bad address.
    for bad in ("http://127.0.0.1:8787", "127.0.0.1", ""):
        assert "cannot reach a Dask scheduler" in complaint(bad)
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "extra [cluster]" in complaint(address)
