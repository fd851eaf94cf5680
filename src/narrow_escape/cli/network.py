"""Taking a port, and finding the addresses at which others can reach it."""

import errno
import re
import socket
from contextlib import suppress
from ipaddress import IPv4Address, ip_address
from pathlib import Path

import ifaddr

from narrow_escape.cli.mistakes import Mistake, attempt_to

EVERYWHERE = "0.0.0.0"
DEFAULT_PORT = 8642
# Windows reserves ports by the hundred, often several hundreds in a row.
_PORTS_TO_TRY = 1000
_LAST_PORT = 65535
_RESERVED = (errno.EACCES, 10013)
_VIRTUAL = re.compile(
    r"docker|br-|bridge|veth|virbr|vbox|virtual|vmnet|vmware|hyper-v|wsl|tun|tap|wg|vpn|tailscale",
    re.IGNORECASE,
)


def listen(host: str, port: int | None, memory: Path) -> socket.socket:
    """Listen on `port`; or on the port kept in `memory`, moving on from it while it is taken.

    Browsers keep a player's keys by address, so staying on one port keeps everyone's seats.
    """
    if port is not None:
        sock = _bind(host, port, errno.EADDRINUSE)
        if sock is None:
            raise Mistake(f"port {port} is in use; choose another --port, or leave it out")
        return sock
    first = _remembered(memory)
    for candidate in range(first, min(first + _PORTS_TO_TRY, _LAST_PORT + 1)):
        if sock := _bind(host, candidate, errno.EADDRINUSE, *_RESERVED):
            with suppress(OSError):
                memory.write_text(f"{candidate}\n", encoding="ascii")
            return sock
    raise Mistake(f"ports {first} to {candidate} are all in use; choose one with --port")


def _remembered(memory: Path) -> int:
    with suppress(OSError, ValueError):
        port = int(memory.read_text(encoding="ascii"))
        if 1024 <= port <= _LAST_PORT:
            return port
    return DEFAULT_PORT


def _bind(host: str, port: int, *taken: int) -> socket.socket | None:
    """`None` if the system refuses with one of the error numbers in `taken`."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # Links use IPv4, which every home network has, so "::" must take that too.
    both = host == "::" and socket.has_dualstack_ipv6()
    with attempt_to(f"listen on {host}, port {port}"):
        try:
            return socket.create_server(
                (host, port), family=family, backlog=2048, dualstack_ipv6=both
            )
        except TypeError:
            raise Mistake(f"{host} is not a host name or an address") from None
        except OSError as error:
            if error.errno not in taken:
                raise
    return None


def own_url(sock: socket.socket) -> str:
    """The address for a browser on this computer."""
    host, port = sock.getsockname()[:2]
    return _url("localhost" if ip_address(host).is_unspecified else host, port)


def loopback_url(sock: socket.socket) -> str:
    return _url("::1" if sock.family == socket.AF_INET6 else "127.0.0.1", sock.getsockname()[1])


def is_loopback(sock: socket.socket) -> bool:
    return ip_address(sock.getsockname()[0]).is_loopback


def home_urls(sock: socket.socket) -> list[str]:
    """The addresses that other devices may reach, the likeliest first."""
    host, port = sock.getsockname()[:2]
    bound = ip_address(host)
    if bound.is_loopback:
        return []
    if not bound.is_unspecified:
        return [_url(host, port)]
    if bound.version == 6 and sock.getsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY):
        return []
    found = [
        (adapter.nice_name, IPv4Address(address.ip))
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if address.is_IPv4
    ]
    return [_url(str(address), port) for address in rank_addresses(found)]


def rank_addresses(found: list[tuple[str, IPv4Address]]) -> list[IPv4Address]:
    """Home Wi-Fi before containers and VPNs, given each address with its adapter's name."""
    ranked = sorted(
        (bool(_VIRTUAL.search(name)), not address.is_private, address.packed[0] != 192, address)
        for name, address in found
        if not (address.is_loopback or address.is_link_local)
    )
    return list(dict.fromkeys(entry[-1] for entry in ranked))


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
