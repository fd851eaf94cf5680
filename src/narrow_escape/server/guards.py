"""Who is calling, and how much they may ask."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address

from narrow_escape.rooms import limits
from narrow_escape.rooms.clients.client import HOME_NETWORK
from narrow_escape.rooms.environment import Addresses
from narrow_escape.rooms.limits import Bucket, Rate
from narrow_escape.server.urls import authority

Header = Callable[[str], str]
"""Gives all of a request's headers of one name, joined by commas."""

_PROXY_HEADERS = ("x-forwarded-for", "x-forwarded-host", "x-real-ip", "forwarded")
_MOST_ADDRESSES = 50_000


@dataclass(frozen=True, slots=True)
class Caller:
    address: str
    """What limits are counted by."""
    network: str
    local: bool
    """On the server's own machine, and not through a proxy or tunnel."""


def identify(peer: str, header: Header) -> Caller:
    """A proxy is believed only if it runs on this machine, and only for the hop that it saw."""
    address = _parse(peer)
    if address is None:
        return Caller(peer, peer, local=False)
    local = address.is_loopback and not any(map(header, _PROXY_HEADERS))
    if address.is_loopback:
        address = _parse(header("x-forwarded-for").rpartition(",")[2]) or address
    # One household has a whole /64 of IPv6 addresses.
    name = str(address if address.version == 4 else IPv6Address(int(address) >> 64 << 64))
    return Caller(name, HOME_NETWORK if address.is_private else name, local)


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
