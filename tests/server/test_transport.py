"""A socket on a transport that the test controls, for what a real network will not do on cue."""

import asyncio
import json
from contextlib import closing
from types import SimpleNamespace

import pytest
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from narrow_escape import new_game
from narrow_escape.rooms import limits
from narrow_escape.server.context import Context
from narrow_escape.server.websocket import RoomSocket
from narrow_escape.service import connection
from tests.support.rooms import DINOSAURS, TEMPLE, Home, device, eventually


class Line(asyncio.Transport):
    """The transport, and the client at its far end."""

    def __init__(self, home, code):
        super().__init__({"peername": ("192.0.2.9", 1)})
        context = Context(home.service, address_book=None)
        config = SimpleNamespace(app=SimpleNamespace(state=SimpleNamespace(context=context)))
        self.socket = RoomSocket(config, SimpleNamespace(connections=set()))
        self.client = ClientProtocol(parse_uri(f"ws://laptop/api/rooms/{code}/ws"))
        self.heard, self.backlog, self.aborted = [], 0, False
        self.socket.connection_made(self)
        self.client.send_request(self.client.connect())
        self.deliver()

    def deliver(self):
        self.socket.data_received(b"".join(self.client.data_to_send()))

    def send(self, **message):
        self.client.send_text(json.dumps(message).encode())
        self.deliver()

    def write(self, data):
        self.client.receive_data(data)
        frames = [event for event in self.client.events_received() if isinstance(event, Frame)]
        self.heard += [json.loads(frame.data) for frame in frames if frame.opcode is Opcode.TEXT]

    def get_write_buffer_size(self):
        return self.backlog

    def is_closing(self):
        return self.aborted

    def abort(self):
        self.aborted = True


@pytest.fixture
async def home(tmp_path):
    with closing(Home(tmp_path)) as home:
        yield home


@pytest.fixture
async def keys(home):
    keys = home.create(DINOSAURS, players=1)
    home.room(keys)
    return keys


@pytest.fixture
async def line(home, keys):
    line = Line(home, keys.code)
    yield line
    line.socket.connection_lost(None)


async def test_a_client_that_stops_reading_is_skipped_and_then_caught_up(home, keys, line):
    line.send(type="hello", protocol=1)
    line.socket.pause_writing()
    host = home.host(keys)
    host.live(kind="cheer")
    host.play_out()
    assert len(line.heard) == 1
    line.socket.resume_writing()
    assert [state["status"] for state in line.heard] == ["playing", "over"]


async def test_a_client_that_asks_and_never_reads_is_cut_off(line):
    line.send(type="hello", protocol=1)
    line.socket.pause_writing()
    line.backlog = limits.BACKLOG_BYTES + 1
    line.send(type="pause", id="a")
    assert line.aborted


async def test_the_lag_of_a_client_with_no_page_is_measured_by_the_sockets_own_pings(
    home, keys, line
):
    line.send(type="hello", protocol=1, keys=keys.keys)
    home.wait(60)
    line.deliver()
    assert home.room(keys).clients.present[0].allowance >= 50


async def test_a_pages_lag_is_measured_and_taken_off_its_timed_moves(home):
    keys = home.plant(new_game(TEMPLE, players=2, seed=1))
    await home.rooms.find(keys.code)
    page = Line(home, keys.code)
    page.send(type="hello", protocol=1, keys=[keys.host_key], device=device("far"))
    (ping,) = (message for message in page.heard if message["type"] == "ping")
    home.wait(limits.MAX_LAG_MS)
    page.send(type="pong", n=ping["n"])
    page.send(type="move", id="start", seat=0, move={"do": "start"})
    started = page.heard[-1]["view"]["now"]
    home.wait(limits.MAX_LAG_MS + 100)
    page.send(type="move", id="stop", seat=0, move={"do": "stop"})
    stamped, arrived = page.heard[-1]["view"]["now"], page.heard[-1]["clock"]
    assert stamped == started + 100 == arrived - limits.MAX_LAG_MS


@pytest.mark.parametrize("size", [2, 125, 126, 2**16 - 1, 2**16])
async def test_a_message_of_any_size_is_framed_as_the_client_expects(line, size):
    text = "x" * (size - 2)
    line.socket.send(json.dumps(text).encode())
    assert line.heard == [text]


async def test_a_silent_client_is_dropped(home, keys, line, monkeypatch):
    monkeypatch.setattr(connection, "_PING_SECONDS", 0.01)
    line.send(type="hello", protocol=1)
    assert home.room(keys).clients.present
    home.wait(51_000)
    await eventually(lambda: not home.room(keys).clients.present)
    assert line.client.close_rcvd.code == 1013


@pytest.mark.parametrize(("exists", "code"), [(True, 4400), (False, 4404)])
async def test_a_socket_that_says_no_hello_is_closed(home, keys, monkeypatch, exists, code):
    monkeypatch.setattr(connection, "_HELLO_SECONDS", 0)
    monkeypatch.setattr(connection, "_NO_ROOM_SECONDS", 0)
    line = Line(home, keys.code if exists else "AAAA")
    await eventually(lambda: line.client.close_rcvd)
    assert line.client.close_rcvd.code == code
