import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from narrow_escape.rooms import limits
from narrow_escape.rooms.errors import Refusal, StoreError
from narrow_escape.rooms.model import keys as room_keys
from narrow_escape.rooms.storage import disk
from narrow_escape.rooms.storage.disk import FILE_NAME
from tests.support.rooms import DINOSAURS, Home, Page, device, eventually
from tests.support.server import RoomKeys

ROLL = {"do": "roll"}


def home_from(sample, folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        db.executescript(Path(__file__).with_name(sample).read_text(encoding="utf-8"))
    return closing(Home(folder))


def zero_pages(home):
    """All but those that say which tables there are."""
    with closing(sqlite3.connect(home.folder / FILE_NAME)) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        pages = db.execute("SELECT rootpage FROM sqlite_master WHERE rootpage > 0").fetchall()
        (size,) = db.execute("PRAGMA page_size").fetchone()
    with (home.folder / FILE_NAME).open("r+b") as file:
        for (page,) in pages:
            file.seek((page - 1) * size)
            file.write(bytes(size))


async def test_a_game_of_schema_1_counts_for_those_who_began_it(tmp_path):
    with home_from("schema_1.sql", tmp_path) as home:
        (result,) = await home.room(RoomKeys("KEPT", "", [])).history.results(0, 9)
        assert [one.name for one in result.people] == ["Zoë", "Bo"]


async def test_a_database_of_schema_2_opens_with_its_people_settings_and_backups(tmp_path):
    with home_from("schema_2.sql", tmp_path) as home:
        keys = RoomKeys("KEPT", "", [])
        phone = home.enter(keys, device=device("phone"))
        assert (phone.you["host"], phone.names) == (True, ["Cy", "Bo"])
        assert [one["name"] for one in phone.room["waiting"]] == ["Di"]
        (result,) = await home.room(keys).history.results(0, 9)
        assert [one.person for one in result.people] == ["zoe-0000", "cy-00000", "bo-00000"]
        assert (home.store.setting("a name"), home.store.backups.get("a key")) == ("a value", b"{}")


@pytest.mark.parametrize("gone", ["", FILE_NAME, f"{FILE_NAME}-wal"])
async def test_nothing_is_acknowledged_into_a_deleted_store(home, caplog, gone):
    host = home.host(home.create(DINOSAURS, players=1))
    (Path.unlink if gone else shutil.rmtree)(home.folder / gone)
    assert host.refused("move", seat=0, move=ROLL) == "unavailable"
    assert "deleted" in host.room["problem"]
    assert "deleted" in caplog.text
    with pytest.raises(StoreError, match="deleted"):
        home.service.check_health()


async def test_a_store_that_is_damaged_at_the_start_says_so_to_pages_and_the_log(home, caplog):
    keys = home.create(DINOSAURS, players=1)
    home.close()
    zero_pages(home)
    home.restart()
    assert "damaged" in caplog.text
    with pytest.raises(StoreError, match="damaged"):
        home.service.check_health()
    page = Page(home, keys)
    await eventually(lambda: page.closed)
    assert page.heard[0]["reason_phrase"] == {"key": "shell:host.faults.store_damaged"}


async def test_damage_is_found_while_nobody_reads_it(tmp_path, caplog, monkeypatch):
    monkeypatch.setattr(disk, "_UPKEEP_SECONDS", 0.01)
    monkeypatch.setattr(disk, "_INSPECTION_SHARE", 1)
    with closing(Home(tmp_path)) as home:
        host = home.host(home.create(DINOSAURS, players=1))
        with home.store._writing:
            zero_pages(home)
        await eventually(lambda: "damaged" in caplog.text)
        assert host.refused("move", seat=0, move=ROLL) == "unavailable"


async def test_a_read_only_store_is_unhealthy_until_it_is_mended(home, caplog):
    home.store._db.execute("PRAGMA query_only = 1")
    with pytest.raises(StoreError, match="readonly"):
        home.service.check_health()
    assert "readonly" in caplog.text
    home.store._db.execute("PRAGMA query_only = 0")
    home.service.check_health()


async def test_a_checkpoint_and_a_write_each_hold_the_one_lock(home):
    held = []
    home.store._db.set_trace_callback(
        lambda query: held.append(home.store._writing.locked()) if "SELECT" not in query else None
    )
    home.host(home.create(DINOSAURS, players=1)).move(0, "roll")
    home.store._checkpoint(home.store._db)
    assert set(held) == {True}


async def test_a_closed_store_is_one_file_with_everything(home, tmp_path_factory):
    keys, elsewhere = home.create(DINOSAURS, players=1), tmp_path_factory.mktemp("copy")
    home.close()
    shutil.copy(home.folder / FILE_NAME, elsewhere)
    with closing(Home(elsewhere)) as copy:
        assert keys.code in copy.rooms


async def test_what_is_sent_while_a_room_loads_is_answered_in_order(home):
    keys = home.create(DINOSAURS, players=1)
    home.restart()
    page = Page(home, keys)
    page.say(type="move", id="m", seat=0, move=ROLL)
    await eventually(lambda: page.heard)
    page.connection.end()
    kinds = [one["type"] for one in page.heard if one["type"] in ("state", "ack")]
    assert kinds == ["state", "ack", "state"]


async def test_backups_are_bounded_and_expire_when_long_unused(home, monkeypatch):
    monkeypatch.setattr(limits, "BACKUPS", 1)
    backups = home.store.backups
    for content in (b"old", b"new"):
        backups.put("ours", content)
    for key, content in (("theirs", b""), ("ours", bytes(limits.BACKUP_BYTES + 1))):
        with pytest.raises(Refusal):
            backups.put(key, content)
    home.rooms.tidy()
    assert backups.get("ours") == b"new"
    backups.expire(time.time() + 1)
    assert backups.get("ours") is None


@pytest.mark.parametrize("code", ["FCKS", "SHTS", "CNTS", "NGGR", "BKKK", "FGGT", "BTCH", "TWTS"])
def test_no_room_code_reads_as_a_slur_or_a_swear_word(monkeypatch, code):
    letters = iter(f"{code}BRMW")
    monkeypatch.setattr(room_keys.secrets, "choice", lambda _: next(letters))
    assert room_keys.new_code() == "BRMW"


async def test_a_store_that_was_replaced_is_unhealthy_and_takes_no_more(home):
    host = home.host(home.create(DINOSAURS, players=1))
    shutil.copy(home.folder / FILE_NAME, home.folder / "copy").replace(home.folder / FILE_NAME)
    with pytest.raises(StoreError, match="replaced"):
        home.service.check_health()
    assert host.refused("move", seat=0, move=ROLL) == "unavailable"
