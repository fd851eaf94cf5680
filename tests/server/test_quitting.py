"""Only the computer that runs the games can stop them from a page."""

import sys

import pytest

from narrow_escape.rooms.storage.disk import FILE_NAME
from tests.support.desktop import COMMAND, PROGRAM, Desktop
from tests.support.rooms import DINOSAURS
from tests.support.server import PATIENCE

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="its browser is a shell script")
TUNNEL = "https://evening.example.org"


@pytest.fixture(scope="module")
def desktop(tmp_path_factory):
    desktop = Desktop(tmp_path_factory.mktemp("desktop"))
    with desktop.running(COMMAND):
        assert desktop.request("/api/addresses", {"public_url": TUNNEL}).status == 200
        yield desktop


def assert_cannot_quit(server, headers=None):
    assert server.request("/api/games", headers=headers).json["can_quit"] is False
    assert server.request("/api/quit", {}, headers).status == 403
    assert server.request("/healthz").status == 200


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "192.168.1.20:8642"},
        {"Host": "evening.example.org"},
        {"X-Forwarded-For": "192.168.1.21"},
        {"X-Forwarded-For": "127.0.0.1"},
        {"Forwarded": "for=198.51.100.7"},
        {"Host": "other.example.org", "Origin": "http://other.example.org"},
    ],
    ids=["home address", "tunnel", "proxied phone", "proxied self", "forwarded", "other name"],
)
def test_a_visitor_cannot_quit(desktop, headers):
    assert_cannot_quit(desktop, headers)


@pytest.mark.parametrize("origin", ["https://example.org", "http://127.0.0.1:1", "null", TUNNEL])
def test_another_sites_page_cannot_quit(desktop, origin):
    assert desktop.request("/api/quit", {}, {"Origin": origin}).status == 403


def test_a_link_cannot_quit(desktop):
    assert desktop.request("/api/quit").status == 405


def test_a_service_cannot_be_quit(server):
    assert_cannot_quit(server)


def test_a_server_behind_a_proxy_cannot_be_quit(tmp_path):
    desktop = Desktop(tmp_path)
    with desktop.running(PROGRAM, "--proxy", "none"):
        assert_cannot_quit(desktop)


@pytest.mark.parametrize("start", [[COMMAND], [PROGRAM, "--no-browser"]], ids=["command", "app"])
def test_quitting_in_mid_game_closes_the_store_and_keeps_the_game(tmp_path, start):
    desktop = Desktop(tmp_path)
    with desktop.running(*start) as process:
        assert desktop.request("/api/games").json["can_quit"] is True
        room = desktop.create_room(DINOSAURS, players=2)
        with desktop.connect(room.code, room.host_key) as client:
            client.move(0, {"do": "roll"})
            assert desktop.request("/api/quit", {}, {"Origin": desktop.url}).status == 202
            assert process.wait(PATIENCE) == 0
        assert "Traceback" not in process.stdout.read()
    assert [file.name for file in desktop.data.glob(f"{FILE_NAME}*")] == [FILE_NAME]
    with desktop, desktop.connect(room.code, room.host_key) as again:
        assert again.view == client.view
