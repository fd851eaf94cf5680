"""Links keep to an address that works."""

import asyncio
import socket
import time
from contextlib import closing
from unittest.mock import Mock

import pytest
import uvicorn

from narrow_escape.rooms.storage.disk import DiskStore
from narrow_escape.server import run
from narrow_escape.server.address_book import AddressBook, Network
from tests.support.rooms import DINOSAURS, eventually
from tests.support.server import Server

OWN, WIFI, CABLE, HOTSPOT = (
    f"http://{host}:8642" for host in ("127.0.0.1", "192.0.2.1", "192.0.2.2", "192.0.2.3")
)
TUNNEL = "https://tunnel.example.org"
AT_HOME = Network(OWN, lambda: [WIFI, CABLE])


@pytest.fixture
def store(tmp_path):
    with closing(DiskStore(tmp_path)) as store:
        yield store


def test_a_tunnels_address_survives_a_kill(tmp_path):
    with Server(tmp_path) as server:
        room = server.create_room(DINOSAURS, players=1)
        assert server.request("/api/addresses", {"public_url": TUNNEL}).json["reach"] == "devices"
        with server.restart().connect(room.code, room.host_key) as host:
            assert host.room["link"].startswith(f"{TUNNEL}/r/{room.code}")


def test_a_tunnels_address_is_not_kept_for_the_next_evening(store, monkeypatch):
    AddressBook(store, AT_HOME).choose_tunnel(TUNNEL)
    assert AddressBook(store, AT_HOME).addresses.url == TUNNEL
    tomorrow = time.time() + 20 * 60 * 60
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert AddressBook(store, AT_HOME).addresses.url == WIFI


def test_a_tunnel_that_was_stopped_stays_stopped_and_the_command_line_comes_first(store):
    book = AddressBook(store, AT_HOME)
    book.choose_tunnel(TUNNEL)
    assert AddressBook(store, AT_HOME, "https://example.org").shared_urls == ["https://example.org"]
    book.choose_tunnel(None)
    assert AddressBook(store, AT_HOME).addresses.public_url is None


def test_a_chosen_address_is_used_whenever_the_computer_has_it(store):
    AddressBook(store, AT_HOME).choose_home(CABLE)
    book = AddressBook(store, AT_HOME)
    assert book.shared_urls == [CABLE, WIFI]
    assert (book.follow([HOTSPOT]), book.addresses.url) == (True, HOTSPOT)
    assert (book.follow([]), book.addresses.url, book.reach) == (True, OWN, "offline")
    assert (book.follow([WIFI, CABLE]), book.addresses.url) == (True, CABLE)
    assert not book.follow([HOTSPOT, CABLE])


async def test_rooms_and_the_terminal_follow_the_computer_to_a_hotspot(store, monkeypatch):
    monkeypatch.setattr(run, "_NETWORK_SECONDS", 0)
    monkeypatch.setattr(run.gc, "freeze", Mock())
    found, announced, rooms = [WIFI], [], Mock()
    book = AddressBook(store, Network(OWN, found.copy))
    config = uvicorn.Config(Mock(), lifespan="off", log_config=None)
    server = run._Server(config, rooms, book, announced.append)
    with socket.create_server(("127.0.0.1", 0)) as sock:
        serving = asyncio.create_task(server.serve([sock]))
        await eventually(lambda: announced)
        found[:] = [HOTSPOT]
        await eventually(lambda: rooms.readdress.called)
        server.should_exit = True
        await serving
    assert (announced, book.addresses.url) == ([[WIFI], [HOTSPOT]], HOTSPOT)


def test_a_server_that_listens_only_to_its_own_computer_says_so(server):
    assert server.request("/api/addresses").json["reach"] == "loopback"
