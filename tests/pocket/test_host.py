"""The pocket host and its store, under this Python. A browser adds only the worker around them."""

import asyncio
import json
import sqlite3
import zlib
from base64 import b64decode
from contextlib import closing
from pathlib import Path

import pytest

from narrow_escape.pocket.host import open_host
from narrow_escape.pocket.store import MOST_PIECES, LoggedStore
from narrow_escape.rooms.storage.schema import SCHEMA_VERSION
from tests.support.server import plant
from tests.support.shell import race_without_seat_0

KEY = "the-only-secret-there-is"
SAMPLES = Path(__file__).parent.parent / "rooms"


class Tab:
    """The far end of a host. `pieces` is what its device holds."""

    def __init__(self, pieces=()):
        self.pieces, self.order = list(pieces), []
        self._inbox = asyncio.Queue()
        self.host = open_host(self._hear, "build", pieces)

    def _hear(self, kind, number, content):
        self.order.append(kind)
        if kind in ("write", "database"):
            self.pieces = [*(self.pieces if kind == "write" else []), content]
        else:
            self._inbox.put_nowait((kind, json.loads(content)))

    async def next(self, holds=lambda kind, content: True):
        while not holds(*(heard := await asyncio.wait_for(self._inbox.get(), 60))):
            pass
        return heard

    async def message(self, **fields):
        return (await self.next(lambda _, content: fields.items() <= dict(content).items()))[1]

    async def call(self, method, *arguments, file=None):
        self.host.call(0, method, json.dumps(arguments), file)
        return await self.next(lambda kind, _: kind in ("answer", "refusal"))

    async def enter(self, game=None, code="17", **wish):
        if game:
            wish |= {"game": game, "players": 2, "start": True}
            assert await self.call("create_named_room", wish, code, KEY) == ("answer", None)
        self.host.connect(1, code)
        self.send(type="hello", protocol=1, keys=[KEY], device=KEY)
        return await self.message(type="state")

    def send(self, **message):
        self.host.send(1, json.dumps(message))

    def move(self, kind):
        self.send(type="move", id=kind, seat=0, move={"do": kind})


def database(script):
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(script)
        return db.serialize()


async def test_a_move_is_handed_out_to_be_kept_before_anything_is_said_of_it():
    tab = Tab()
    await tab.enter("dinosaur-escape")
    tab.order.clear()
    tab.move("roll")
    assert tab.order[0] == "write"
    rolled = await tab.message(type="state", version=2)
    assert (await Tab(tab.pieces).enter())["view"] == rolled["view"]


async def test_to_make_a_named_room_again_changes_nothing():
    tab = Tab()
    await tab.enter("dinosaur-escape")
    assert (await Tab(tab.pieces).enter("temple-run"))["game"] == "dinosaur-escape"


async def test_a_full_device_refuses_moves_and_keeps_none_of_them():
    tab = Tab()
    await tab.enter("dinosaur-escape")
    kept = list(tab.pieces)
    tab.host.set_full(True)
    tab.move("roll")
    assert "this device is full" in (await tab.message(type="refused"))["reason"]
    assert tab.pieces == kept


@pytest.mark.parametrize("hidden_first", [False, True])
async def test_a_clock_does_not_run_while_the_page_is_hidden(hidden_first):
    tab = Tab()
    await tab.enter("temple-run", options={"level": "easy"})
    tab.host.set_hidden(hidden_first)
    tab.move("start")
    if not hidden_first:
        tab.host.set_hidden(True)
    assert (await tab.message(type="state", version=3))["status"] == "paused"


async def test_a_skip_to_the_end_goes_on_in_a_hidden_page_and_after_a_reload():
    pieces = []
    with closing(LoggedStore([], lambda piece, _: pieces.append(piece))) as store:
        seats = [{}, {"bot": "easy"}, {"bot": "easy"}]
        keys = plant(store, race_without_seat_0().record(), seats=seats, device=KEY)
    tab = Tab(pieces)
    await tab.enter(code=keys.code)
    tab.send(type="skip", id="skip")
    reloaded = Tab(tab.pieces)
    reloaded.host.set_hidden(True)
    assert (await reloaded.enter(code=keys.code))["skip"] == "chosen"
    for page in (reloaded, tab):
        assert (await page.message(type="state", status="over"))["view"]["winners"] != [0]


async def test_a_game_with_no_clock_is_not_paused_by_hiding():
    tab = Tab()
    await tab.enter("dinosaur-escape")
    tab.host.set_hidden(True)
    tab.move("roll")
    assert (await tab.message(type="state", version=2))["status"] == "playing"


@pytest.mark.parametrize(
    ("question", "file", "key"),
    [
        (["replay"], b"a shopping list", "shell:records.other_file"),
        (["record", "99", 1, True], None, "shell:host.access.no_such_room"),
        (["no_such_method"], None, "shell:pocket.faults.unexpected"),
    ],
)
async def test_a_refusal_says_why_as_a_phrase(question, file, key):
    kind, content = await Tab().call(*question, file=file)
    assert (kind, content["error_phrase"]["key"]) == ("refusal", key)


@pytest.mark.parametrize(
    ("pieces", "key"),
    [
        ([b"not a database" * 100], "damaged"),
        ([database("CREATE TABLE t (c)"), b"\xc1"], "damaged"),
        ([database(f"PRAGMA user_version = {SCHEMA_VERSION + 1}")], "newer"),
    ],
)
async def test_saved_games_that_cannot_be_opened_are_explained_and_left_alone(pieces, key):
    tab = Tab(pieces)
    kind, content = await tab.next()
    assert (kind, content["error_phrase"]["key"]) == ("failure", f"shell:pocket.faults.{key}")
    assert (tab.host, tab.pieces) == (None, pieces)


async def test_many_writes_are_folded_into_one_piece_at_the_next_start():
    pieces = []
    with closing(LoggedStore([], lambda piece, _: pieces.append(piece))) as store:
        for number in range(MOST_PIECES):
            store.keep_setting("last", str(number))
    (folded,) = Tab(pieces).pieces
    with closing(LoggedStore([folded], None)) as store:
        assert store.setting("last") == str(MOST_PIECES - 1)


async def test_older_tables_are_upgraded_and_kept_whole_before_any_write():
    old = database((SAMPLES / "schema_1.sql").read_text("utf-8"))
    tab = Tab([old])
    assert tab.order == ["database"]
    with closing(LoggedStore(tab.pieces, None)) as store:
        assert store.count() > 0


async def test_what_version_1_kept_on_a_device_still_opens():
    sample = json.loads(Path(__file__).with_name("device_1.json").read_text("utf-8"))
    pieces = [zlib.decompress(b64decode(piece)) for piece in sample["pieces"]]
    view = (await Tab(pieces).enter())["view"]
    assert {name: view[name] for name in sample["view"]} == sample["view"]
