"""Commands stop promptly, and leave nothing behind."""

import json
import os
import signal
import sqlite3
import sys
from contextlib import closing
from shutil import copy

import pytest

from narrow_escape.rooms.storage.disk import FILE_NAME
from tests.support.own_bots import started
from tests.support.rooms import DINOSAURS, eventually
from tests.support.server import PATIENCE, Server

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")


@pytest.mark.parametrize(
    ("send", "stop"),
    [("killpg", "SIGINT"), ("kill", "SIGTERM"), ("kill", "SIGKILL")],
    ids=["ctrl+c", "sigterm", "sigkill"],
)
async def test_a_stopped_simulation_leaves_no_worker_and_no_half_record(tmp_path, send, stop):
    command = ["simulate", "temple-run", "--jobs", "2"]
    command += ["--bots", "expert", "--games", "10000000", "--records", tmp_path, "--seed", "1"]
    with started(tmp_path, *command) as run:
        await eventually(lambda: any(tmp_path.glob("*-00003.json")))
        getattr(os, send)(run.pid, signal.Signals[stop])
        # Workers share the pipe, so it ends only when the last of them has.
        output, errors = run.communicate(timeout=10)
    assert stop == "SIGKILL" or (run.returncode, errors) == (130, "")
    assert stop == "SIGKILL" or "(stopped; 10000000 were planned)" in output
    files = tmp_path.glob("*.json") if stop == "SIGKILL" else tmp_path.iterdir()
    assert all(json.loads(file.read_bytes())["winners"] is not None for file in files)


@pytest.mark.parametrize("stop", ["SIGTERM", "SIGHUP"])
def test_a_stopped_server_leaves_every_room_in_the_one_file(tmp_path, stop):
    with Server(tmp_path) as server:
        room = server.create_room(DINOSAURS, players=1)
        with server.connect(room.code, room.host_key):
            server.process.send_signal(signal.Signals[stop])
            assert server.process.wait(PATIENCE) == 0
    assert [file.name for file in server.data.glob(f"{FILE_NAME}*")] == [FILE_NAME]
    with closing(sqlite3.connect(copy(server.data / FILE_NAME, tmp_path))) as db:
        assert db.execute("SELECT code FROM rooms").fetchall() == [(room.code,)]
    assert "Traceback" not in server.log
