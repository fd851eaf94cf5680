"""A stranger is a stranger, whatever stands in front of the server."""

import socket

import pytest
from websockets.sync.client import connect

from narrow_escape.cli import run
from narrow_escape.rooms.clients.client import HOME_NETWORK
from narrow_escape.server.guards import Proxies, identify
from tests.support.rooms import DINOSAURS
from tests.support.server import Client

LOOPBACK, GATEWAY, VISITOR = "127.0.0.1", "172.17.0.1", "198.51.100.7"


def seen(peer, proxies=None, host="localhost:8642", forwarded=""):
    headers = {"host": host, "x-forwarded-for": forwarded}
    named = Proxies() if proxies is None else Proxies.named(proxies)
    caller = identify(peer, lambda name: headers.get(name, ""), named)
    return caller.address, caller.local, caller.network == HOME_NETWORK


@pytest.mark.parametrize("host", ["localhost:1", "[::1]:1", "192.168.1.4", "den", "den.local:1"])
def test_a_browser_on_the_servers_machine_is_local(host):
    assert seen(LOOPBACK, host=host) == (LOOPBACK, True, True)


@pytest.mark.parametrize(
    "clue", [{"host": "example.org:8642"}, {"host": "["}, {"proxies": []}, {"forwarded": "unknown"}]
)
def test_whom_a_proxy_on_this_machine_does_not_name_is_a_stranger(clue):
    assert seen(LOOPBACK, **clue) == (LOOPBACK, False, False)


def test_a_plain_forwarders_visitors_cannot_name_themselves():
    assert seen(LOOPBACK, ["none"], forwarded="192.168.1.4") == (LOOPBACK, False, False)


def test_a_proxy_outside_the_container_is_believed_once_it_is_named():
    assert seen(GATEWAY, forwarded=VISITOR) == (GATEWAY, False, False)
    assert seen(GATEWAY, ["172.17.0.0/16"], forwarded=VISITOR)[0] == VISITOR
    assert seen(GATEWAY, [GATEWAY]) == (GATEWAY, False, False)
    assert seen("192.168.1.4", [GATEWAY]) == ("192.168.1.4", False, True)


def test_the_code_alone_does_not_admit_a_visitor_who_comes_by_a_public_name(server):
    room = server.create_room(DINOSAURS, players=1)
    line = socket.create_connection((LOOPBACK, server.port))
    url = f"ws://example.org/api/rooms/{room.code}/ws"
    with Client(connect(url, sock=line, proxy=None)) as visitor:
        assert visitor.receive()["type"] == "waiting"


def test_a_proxy_is_named_by_its_address(capsys):
    assert run(["--proxy", "nginx"]) == 1
    assert "--proxy must be an IP address" in capsys.readouterr().err
