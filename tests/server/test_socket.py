import json
import time
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from narrow_escape.rooms import limits
from tests.support.rooms import DINOSAURS
from tests.support.server import Client, close_code

ROLL = {"do": "roll"}


@pytest.fixture
def room(server):
    return server.create_room(DINOSAURS, players=2)


def test_a_wrong_key_closes_with_4401_and_no_such_room_with_4404(server, room, stranger):
    def attempt(code, *keys):
        return close_code(Client(server.open_socket(code, additional_headers=stranger), keys))

    other = server.create_room(DINOSAURS, players=1)
    assert attempt(room.code, "wrong") == attempt(room.code, room.keys[0], other.host_key) == 4401
    assert attempt("AAAA") == 4404


def test_a_socket_from_another_sites_page_is_refused(server, room):
    for origin in ("https://other.example", "null", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus, match="403"):
            server.open_socket(room.code, origin=origin)
    with Client(server.open_socket(room.code, origin=server.url)) as client:
        assert client.receive()["type"] == "state"


@pytest.mark.parametrize(
    ("first", "cause"),
    [({"type": "hello", "protocol": 2}, "protocol 1"), ({"type": "start", "id": "a"}, "hello")],
)
def test_a_bad_hello_is_told_why(server, room, first, cause):
    with server.open_socket(room.code) as websocket:
        websocket.send(json.dumps(first))
        assert cause in json.loads(websocket.recv())["reason"]


@pytest.mark.parametrize(
    ("message", "request_id"),
    [
        ("", None),
        (b"\xff\x00", None),
        ("[" * 5000, None),
        ('{"type": "move", "id": "a"}', "a"),
        ('{"type": "move", "id": "a", "seat": true, "move": {"do": "roll"}}', "a"),
        ('{"type": "move", "id": [], "seat": 0, "move": {"do": "roll"}}', None),
        ('{"type": "dance", "id": "a"}', "a"),
        ('{"type": "hello", "protocol": 1}', None),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_a_malformed_message_is_refused_and_the_socket_lives_on(server, room, message, request_id):
    with server.connect(room.code, room.host_key) as host:
        host.socket.send(message)
        refusal = host.wait_for("refused")
        assert (refusal["id"], refusal["code"]) == (request_id, "illegal")
        host.move(0, ROLL)


def test_a_message_may_come_in_fragments(server, room):
    text = json.dumps({"type": "move", "id": "m", "seat": 0, "move": ROLL})
    with server.connect(room.code, room.host_key) as host:
        host.socket.send([text[:10], text[10:]])
        assert host.reply_to("m")["type"] == "ack"


def test_a_message_that_is_too_large_closes_with_1009(server, room):
    with server.connect(room.code) as client:
        with suppress(ConnectionClosed):
            client.socket.send(" " * (limits.MESSAGE_BYTES + 1))
        assert close_code(client) == 1009


def test_a_flood_is_refused_and_then_cut_off_while_the_room_plays_on(server, room):
    with server.connect(room.code) as flooder, server.connect(room.code, room.host_key) as host:
        with suppress(ConnectionClosed):
            for number in range(2000):
                flooder.send({"type": "pause", "id": str(number), "padding": " " * 50_000})
        assert close_code(flooder) == 4429
        assert "limit" in {message.get("code") for message in flooder.heard}
        host.move(0, ROLL)


def test_live_messages_are_limited_in_rate_and_size(server, room):
    with server.connect(room.code, room.host_key) as host, server.connect(room.code) as watcher:
        began = time.monotonic()
        host.send({"type": "live", "kind": "x" * limits.LIVE_BYTES})
        for _ in range(500):
            host.send({"type": "live", "kind": "cheer"})
        version = host.move(0, ROLL)["version"]
        burst, per_second = limits.LIVE
        most = burst + per_second * (time.monotonic() - began)
        watcher.until(lambda state: state["version"] == version)
    kinds = [message["kind"] for message in watcher.heard if message["type"] == "live"]
    assert set(kinds) == {"cheer"}
    assert burst <= len(kinds) <= most
