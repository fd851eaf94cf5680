"""A record's file is read however it was saved, and any other file is named for what it is."""

import json
import sys
import tracemalloc

import pytest

from narrow_escape import RecordError, new_game, replay
from narrow_escape.games import KITS
from narrow_escape.lab.playout import make_bot, play_out
from narrow_escape.rooms import limits
from narrow_escape.service.record_file import MAX_BYTES
from narrow_escape.service.replay import replay_as_json
from tests.support.capped import refusals


@pytest.mark.parametrize("name", KITS)
def test_a_record_reads_the_same_with_a_point_in_every_whole_number(name):
    game = new_game(name, players=2, seed=1)
    play_out(game, [make_bot(name, "easy", seed=seat) for seat in range(2)])
    pointed = json.loads(json.dumps(game.record()), parse_int=float)
    assert replay(pointed).record() == game.record()
    saved = json.dumps(pointed).encode("utf-16")
    assert json.loads(replay_as_json(saved))["frames"][-1]["view"] == game.view(None)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "this file is empty"),
        (b" \n", "this file is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "some other kind of file"),
        (b"PK\x03\x04", "some other kind of file"),
        (b"dice = 5", "some other kind of file"),
        (b"[1, 2]", "some other kind of file"),
        (b'{"name": "shopping"}', "not a game record"),
        (b'{"format": "1"}', "must be a whole number from 1, not '1'"),
        (b'{"format": 1, "game": "tem', "its end is missing"),
        (b'{"format": 1,\n "game" "x"}', "goes wrong on line 2, near character 9"),
        (b'{"format": 1e999}', "far too big"),
    ],
)
def test_a_file_that_is_no_record_gets_its_true_cause(content, cause, caplog):
    with pytest.raises(RecordError, match=cause):
        replay_as_json(content)
    assert not caplog.records


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory")
def test_a_huge_file_is_refused_in_little_memory(tmp_path):
    contents = {
        "long": b" " * 4 * MAX_BYTES,
        "many": b'{"steps": [' + b"{}," * (MAX_BYTES // 4) + b"{}]}",
        "deep": b'{"steps": ' + b"[" * 100_000,
    }
    for name, content in contents.items():
        (tmp_path / name).write_bytes(content)
    files = [tmp_path / name for name in contents]
    long, many, deep = refusals("replay", files, megabytes=300, seconds=10)
    assert ("too large" in long, "too large" in many, "nested" in deep) == (True, True, True)


@pytest.mark.parametrize("part", [b"{}", b"[" * 20 + b"]" * 20])
def test_an_upload_of_too_many_lists_is_refused_before_it_is_parsed(part):
    content = b'{"chance": [%s]}' % b",".join([part] * (limits.RECORD_BYTES // (len(part) + 2)))
    tracemalloc.start()
    try:
        with pytest.raises(RecordError, match="too large"):
            replay_as_json(content)
        assert tracemalloc.get_traced_memory()[1] < len(content)
    finally:
        tracemalloc.stop()


def finished_record():
    game = new_game("dinosaur-escape", players=1, seed=1)
    play_out(game, [make_bot("dinosaur-escape", "easy", seed=1)])
    record = game.record()
    del record["checksum"]
    return record


def test_a_replay_whose_frames_outgrow_their_limit_is_refused(monkeypatch):
    content = json.dumps(finished_record()).encode()
    monkeypatch.setattr(limits, "REPLAY_BYTES", len(replay_as_json(content)) // 2)
    with pytest.raises(RecordError, match="too long to be shown"):
        replay_as_json(content)


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"game": "pig"}, "its game, 'pig', is not installed"), ({"winners": None}, "the result")],
)
def test_an_upload_and_the_library_give_the_same_cause(change, cause):
    record = finished_record() | change
    with pytest.raises(RecordError, match=cause):
        replay_as_json(json.dumps(record).encode())
    with pytest.raises(RecordError, match=cause):
        replay(record)
