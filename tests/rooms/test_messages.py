import json
from contextlib import closing, suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from narrow_escape.core.plain import Misfit
from narrow_escape.games import KITS
from narrow_escape.rooms import limits
from narrow_escape.rooms.protocol import incoming
from narrow_escape.rooms.protocol.json_reader import read_json
from tests.support.rooms import Home, device, eventually

WORDS = [*KITS, "easy", "little", "level", "off", "do", "roll", "start", "adjust", "seat", "coach"]
ATOMS = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(-1, 3),
    st.integers(),
    st.floats(allow_nan=False, allow_infinity=False),
    st.text(max_size=5),
    st.sampled_from(WORDS),
)
JSON = st.recursive(
    ATOMS,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(WORDS), inner, max_size=3)
    ),
    max_leaves=5,
)
SMALL = st.integers(-1, 3)
LIKELY = {
    **dict.fromkeys(["seat", "player", "shares", "guest", "number"], SMALL),
    **dict.fromkeys(["start", "arrange", "locked", "open", "hush", "allow"], st.booleans()),
    "game": st.sampled_from(list(KITS)),
    "players": st.permutations([0, 1, 2]),
}


def requests(name):
    fields = {
        field: st.one_of(LIKELY[field], LIKELY[field], JSON) if field in LIKELY else JSON
        for field in incoming._KINDS[name].__struct_fields__
        if field != "id"
    }
    needed = {
        f: fields.pop(f) for f in ("seat", "player", "move", "order", "players") if f in fields
    }
    return st.tuples(st.just(name), st.fixed_dictionaries(needed, optional=fields))


REQUESTS = st.one_of(
    [requests(name) for name, kind in incoming._KINDS.items() if issubclass(kind, incoming.Request)]
)


@given(st.binary(max_size=60) | st.text('[]{}"\\,:1e-u', max_size=80).map(str.encode))
def test_any_bytes_are_read_or_get_a_clear_error(content):
    with pytest.raises(Misfit, match=r"\w+ \w+"):
        incoming.read_message(read_json(content))


@pytest.mark.parametrize(
    "content",
    [
        b"[" * 100_000,
        b'{"a":' * 20_000,
        b'"\\' * 50_000 + b"[" * 99,
        b"1" * 50_000,
        b'"\\ud800"',
        b'"\xff"',
    ],
    ids=["lists", "objects", "quotes", "digits", "surrogate", "not UTF-8"],
)
def test_hostile_json_gets_a_clear_error(content):
    with pytest.raises(Misfit):
        read_json(content)


def test_nesting_is_limited_and_brackets_in_text_do_not_count():
    deepest = "[" * limits.NESTING + json.dumps('\\"' + "[" * 99) + "]" * limits.NESTING
    assert read_json(deepest.encode()) == json.loads(deepest)
    with pytest.raises(Misfit, match="nested"):
        read_json(f"[{deepest}]".encode())


def test_an_unknown_type_is_named_with_the_likely_one():
    with pytest.raises(Misfit, match="no message 'mvoe'; did you mean 'move'"):
        incoming.read_message({"type": "mvoe"})


async def test_any_requests_are_answered_and_leave_a_room_that_reloads_the_same(tmp_path):
    replies = []

    @given(st.sampled_from(list(KITS)), st.booleans(), st.lists(REQUESTS, min_size=4, max_size=12))
    def check(game, start, asked):
        keys = home.create(game, start=start, players=3)
        host = home.host(keys, device=device("host"))
        for kind, fields in asked:
            with suppress(Misfit):
                replies.append(host.post(kind, **fields))
        # A reload ends the page's offers.
        host = home.host(keys, device=device("host"))
        home.rooms.open_rooms.pop(keys.code).close()
        again = home.host(keys)
        home.rooms.open_rooms.pop(keys.code).close()
        assert (again.room, again.view) == (host.room, host.view)

    with closing(Home(tmp_path)) as home:
        check()
        await eventually(lambda: all(reply() for reply in replies))
    assert {reply().get("code") for reply in replies} <= {
        None,
        "illegal",
        "stale",
        "paused",
        "limit",
    }
    assert sum(reply()["type"] == "ack" for reply in replies) > 50
