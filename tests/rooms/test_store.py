import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from narrow_escape.rooms import StoreError
from narrow_escape.rooms.storage.disk import FILE_NAME, DiskStore
from narrow_escape.rooms.storage.schema import SCHEMA_VERSION
from tests.support.rooms import DINOSAURS, Home, device
from tests.support.server import RoomKeys

ROLL = {"do": "roll"}


async def test_a_database_of_schema_1_opens_and_play_goes_on(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.executescript(Path(__file__).with_name("schema_1.sql").read_text(encoding="utf-8"))
    with closing(Home(tmp_path)) as home:
        keys = RoomKeys("KEPT", "the-host-key", [])
        host = home.host(keys)
        assert (host.names, host.state["number"], host.state["status"]) == (
            ["Zoë", "Bo"],
            2,
            "paused",
        )
        assert home.enter(keys, device=device("tablet")).you["seats"] == [0, 1]
        assert (await home.service.record(keys.code, 1))["winners"] is not None
        assert host.ask("move", id="first", seat=0, move=ROLL)["version"] == 2
        host.do("resume")
        host.move(0, "stop")


async def test_no_key_is_stored(home):
    keys = home.create(DINOSAURS, players=2, device=device("tablet"))
    home.host(keys, device=device("phone")).do("lock", locked=True)
    stored = b"".join(file.read_bytes() for file in home.folder.glob(f"{FILE_NAME}*"))
    assert keys.code.encode() in stored
    for secret in (keys.host_key, *keys.keys, device("tablet"), device("phone")):
        assert secret.encode() not in stored


async def test_a_late_move_writes_one_row_like_the_first(home):
    host = home.host(home.create(DINOSAURS, players=1))
    before = home.store._db.total_changes
    host.play_out()
    assert home.store._db.total_changes - before == len(host.all("ack"))


@pytest.mark.parametrize(
    ("fault", "remedy", "cause"),
    [
        ("query_only = 1", "query_only = 0", "readonly"),
        ("max_page_count = 1", "max_page_count = 9999", "full"),
    ],
)
async def test_sqlite_recovers_from_a_read_only_or_full_disk(home, fault, remedy, cause):
    keys = home.create(DINOSAURS, players=1)
    host = home.host(keys)
    home.store._db.execute(f"PRAGMA {fault}")
    refusal = next(reply for _ in range(50) if (reply := host.ask("next"))["type"] == "refused")
    assert (refusal["code"], cause in refusal["reason"]) == ("unavailable", True)
    home.store._db.execute(f"PRAGMA {remedy}")
    host.move(0, "roll")
    home.restart()
    assert home.host(keys).view == host.view


def test_a_file_from_a_newer_release_is_refused_and_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.execute(f"PRAGMA user_version = {SCHEMA_VERSION + 1}")
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(StoreError, match="newer release"):
        DiskStore(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_a_file_that_is_no_database_is_named_in_one_line(tmp_path):
    (tmp_path / FILE_NAME).write_text("shopping list " * 100)
    with pytest.raises(StoreError, match=rf"^cannot keep games in .*{FILE_NAME}: [^\n]+$"):
        DiskStore(tmp_path)
