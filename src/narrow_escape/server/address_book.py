"""The address in links and QR codes, as the computer changes networks and the host chooses."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

import msgspec

from narrow_escape.rooms.environment import Addresses
from narrow_escape.rooms.storage.store import Store

_SETTING = "addresses"
# A tunnel's address is for one evening. Next week it would make every link a dead one.
_TUNNEL_SECONDS = 12 * 60 * 60


@dataclass(frozen=True)
class Network:
    """Where the server listens."""

    own_url: str
    """What links use while no other device can reach the server."""
    find_home_urls: Callable[[], list[str]]
    """The addresses that other devices may reach just now, the likeliest first."""
    loopback: bool = False
    """Whether it was told to listen to this computer alone."""


class _Choices(msgspec.Struct, frozen=True):
    home_url: str | None = None
    tunnel_url: str | None = None
    tunnel_since: float = 0


class AddressBook:
    """Keeps `addresses` right. Whoever changes it then gives the rooms new links."""

    def __init__(self, store: Store, network: Network, fixed_url: str | None = None) -> None:
        """`fixed_url` is a public address from the command line, which no page may change."""
        self.fixed_url = fixed_url
        self.home_urls = network.find_home_urls()
        self.addresses = Addresses(network.own_url)
        self.network = network
        self._store = store
        self._choices = _recall(store)
        self._update()

    @property
    def shared_urls(self) -> list[str]:
        """What to give to other devices, the one in links first."""
        if self.addresses.public_url:
            return [self.addresses.public_url]
        return sorted(self.home_urls, key=lambda url: url != self.addresses.home_url)

    @property
    def reach(self) -> Literal["devices", "loopback", "offline"]:
        if self.shared_urls:
            return "devices"
        return "loopback" if self.network.loopback else "offline"

    def choose_home(self, url: str) -> None:
        self._keep(msgspec.structs.replace(self._choices, home_url=url))

    def choose_tunnel(self, url: str | None) -> None:
        self._keep(msgspec.structs.replace(self._choices, tunnel_url=url, tunnel_since=time.time()))

    def follow(self, home_urls: list[str]) -> bool:
        """Take the computer's present addresses, and say whether links have changed."""
        before, self.home_urls = self.addresses.url, home_urls
        self._update()
        return self.addresses.url != before

    def _keep(self, choices: _Choices) -> None:
        self._store.keep_setting(_SETTING, msgspec.json.encode(choices).decode())
        self._choices = choices
        self._update()

    def _update(self) -> None:
        chosen, found = self._choices.home_url, self.home_urls or [self.network.own_url]
        self.addresses.home_url = chosen if chosen and chosen in found else found[0]
        self.addresses.public_url = self.fixed_url or self._choices.tunnel_url


def _recall(store: Store) -> _Choices:
    with suppress(msgspec.DecodeError):
        choices = msgspec.json.decode(store.setting(_SETTING) or "{}", type=_Choices)
        fresh = time.time() - choices.tunnel_since < _TUNNEL_SECONDS
        return choices if fresh else _Choices(choices.home_url)
    return _Choices()
