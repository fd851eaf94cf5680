"""Whether a room's hosts are away, and who may then take over."""

from collections.abc import Callable

from narrow_escape.rooms import limits
from narrow_escape.rooms.clients.client import Client, Clients
from narrow_escape.rooms.clock import Alarm
from narrow_escape.rooms.model.state import RoomState


class Hosts:
    def __init__(
        self, state: RoomState, clients: Clients, now: Callable[[], float], last_seen: float
    ) -> None:
        self._state = state
        self._clients = clients
        self._now = now
        self._last_seen: float | None = last_seen
        """`None` while a host is connected."""

    def watch(self, alarm: Alarm) -> None:
        """Note who has come or gone, and set the alarm for when the hosts will count as away."""
        silences = [client.silent_since for client in self._clients.present if client.host]
        if None in silences:
            self._last_seen = None
        elif self._last_seen is None:
            self._last_seen = max((one for one in silences if one is not None), default=self._now())
        alarm.cancel()
        if self._last_seen is not None and self._clients.present and not self.away:
            alarm.set(self._last_seen + limits.HOST_AWAY_SECONDS - self._now())

    @property
    def away(self) -> bool:
        seen = self._last_seen
        return seen is not None and self._now() >= seen + limits.HOST_AWAY_SECONDS

    def may_take_over(self, client: Client) -> bool:
        if not self.away or client.is_bot:
            return False
        if client.players:
            return True
        data = self._state.data
        people = (one for one in self._clients.present if not one.is_bot)
        seated = any(one.players and one.silent_since is None for one in people)
        return not seated and not data.locked and client.is_invited(data)
