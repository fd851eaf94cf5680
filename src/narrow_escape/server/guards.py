"""Who is calling, and how much they may ask."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from typing import Self

from narrow_escape.core.errors import shown
from narrow_escape.rooms import limits
from narrow_escape.rooms.clients.client import HOME_NETWORK
from narrow_escape.rooms.environment import Addresses
from narrow_escape.rooms.limits import Bucket, Rate
from narrow_escape.server.urls import authority, is_home_name

Header = Callable[[str], str]
"""Gives all of a request's headers of one name, joined by commas."""

_PROXY_HEADERS = ("x-forwarded-for", "x-forwarded-host", "x-real-ip", "forwarded")
_THIS_MACHINE = (ip_network("127.0.0.0/8"), ip_network("::1"))
_MOST_ADDRESSES = 50_000


@dataclass(frozen=True, slots=True)
class Caller:
    address: str
    """What limits are counted by."""
    network: str
    local: bool
    """On the server's own machine, and not through a proxy or tunnel."""


@dataclass(frozen=True)
class Proxies:
    """What stands between the server and its callers."""

    believed: tuple[IPv4Network | IPv6Network, ...] = _THIS_MACHINE
    """Whose `X-Forwarded-For` is true."""
    declared: bool = False
    """Whether the command line says that there is a proxy, so that any local caller may be it."""

    @classmethod
    def named(cls, names: list[str]) -> Self:
        """From addresses, networks or "none"; or a `ValueError` that begins with "must"."""
        try:
            networks = [ip_network(name, strict=False) for name in names if name != "none"]
        except ValueError:
            given = shown(" ".join(names))
            raise ValueError(f"must be an IP address, a network or none, not {given}") from None
        return cls(tuple(networks) if names else _THIS_MACHINE, declared=True)


NO_PROXY = Proxies()


def identify(peer: str, header: Header, proxies: Proxies = NO_PROXY) -> Caller:
    """A proxy is believed only for the hop that it saw. Whom it does not name is a stranger."""
    address = _parse(peer)
    if address is None:
        return Caller(peer, peer, local=False)
    believed = any(address in network for network in proxies.believed)
    if believed and (client := _parse(header("x-forwarded-for").rpartition(",")[2])):
        return _caller(client, at_home=client.is_private, local=False)
    relayed = any(map(header, _PROXY_HEADERS)) or (
        (believed or address.is_loopback) and (proxies.declared or not is_home_name(header("host")))
    )
    return _caller(
        address,
        at_home=address.is_private and not relayed,
        local=address.is_loopback and not relayed,
    )


def _caller(address: IPv4Address | IPv6Address, *, at_home: bool, local: bool) -> Caller:
    # One household has a whole /64 of IPv6 addresses.
    name = str(address if address.version == 4 else IPv6Address(int(address) >> 64 << 64))
    return Caller(name, HOME_NETWORK if at_home else name, local)


def from_our_page(header: Header, addresses: Addresses) -> bool:
    """False for a request made by another site's page. Programs send no `Origin`, and pass."""
    origin = header("origin")
    ours = (header("host"), header("x-forwarded-host"), addresses.public_url or "")
    return not origin or authority(origin) in [authority(url) for url in ours if url]


class Throttle:
    """A token bucket for each address."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._buckets: dict[str, Bucket] = {}

    def of(self, caller: Caller) -> Bucket:
        bucket = self._buckets.pop(caller.address, None) or Bucket(self._rate)
        self._buckets[caller.address] = bucket
        if len(self._buckets) > _MOST_ADDRESSES:
            del self._buckets[next(iter(self._buckets))]
        return bucket


class Guards:
    def __init__(self) -> None:
        self.guesses = Throttle(limits.GUESSES)
        self.new_rooms = Throttle(limits.NEW_ROOMS)
        self.chores = Throttle(limits.CHORES)
        self._sockets: Counter[str] = Counter()
        self._all_sockets = 0

    def open_socket(self, caller: Caller) -> bool:
        crowded = self._sockets[caller.address] >= limits.SOCKETS_FROM_ADDRESS and not caller.local
        if crowded or self._all_sockets >= limits.SOCKETS:
            return False
        self._sockets[caller.address] += 1
        self._all_sockets += 1
        return True

    def close_socket(self, caller: Caller) -> None:
        self._all_sockets -= 1
        self._sockets[caller.address] -= 1
        if not self._sockets[caller.address]:
            del self._sockets[caller.address]


def _parse(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
