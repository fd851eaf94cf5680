import socket
from ipaddress import IPv4Address

import ifaddr
import pytest
from filelock import FileLock

from narrow_escape.cli import run
from narrow_escape.cli.banner import print_banner
from narrow_escape.cli.network import home_urls, listen, rank_addresses

LOOPBACK = "127.0.0.1"


@pytest.fixture
def busy_port():
    with socket.create_server((LOOPBACK, 0)) as sock:
        yield sock.getsockname()[1]


def test_a_busy_default_port_gives_way_to_a_later_one_that_is_remembered(tmp_path, busy_port):
    memory = tmp_path / "port"
    memory.write_text(str(busy_port))
    with listen(LOOPBACK, None, memory) as sock:
        taken = sock.getsockname()[1]
    assert taken > busy_port
    assert int(memory.read_text()) == taken


def test_a_busy_chosen_port_is_an_error(tmp_path, busy_port, capsys):
    assert run(["--host", LOOPBACK, "--port", str(busy_port), "--data", str(tmp_path)]) == 1
    assert f"port {busy_port} is in use" in capsys.readouterr().err


def test_a_second_server_on_one_data_folder_is_an_error(tmp_path, capsys):
    with FileLock(tmp_path / "server.lock"):
        assert run(["--host", LOOPBACK, "--port", "0", "--data", str(tmp_path)]) == 1
    assert "another server is already using" in capsys.readouterr().err


def test_the_home_network_comes_before_containers_and_vpns():
    found = {"lo": "127.0.0.1", "vboxnet0": "192.168.56.1", "en0": "10.0.0.7", "x": "169.254.1.1"}
    ranked = rank_addresses([(name, IPv4Address(address)) for name, address in found.items()])
    assert list(map(str, ranked)) == ["10.0.0.7", "192.168.56.1"]


def test_the_banner_gives_the_shared_address_with_a_qr_code(tmp_path, capsys):
    print_banner("http://localhost:8642", ["https://games.example.org"], tmp_path)
    banner = capsys.readouterr().out
    assert "On other devices:  https://games.example.org" in banner
    assert sum("█" in line for line in banner.splitlines()) > 12


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="needs IPv6")
def test_listening_on_every_ipv6_address_serves_the_home_network_too(tmp_path, monkeypatch):
    wifi = ifaddr.Adapter("en0", "en0", [ifaddr.IP("192.0.2.7", 24, "en0")])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [wifi])
    with listen("::", 0, tmp_path / "port") as sock:
        port = sock.getsockname()[1]
        assert home_urls(sock) == [f"http://192.0.2.7:{port}"]
        socket.create_connection((LOOPBACK, port)).close()
