"""Who may come into a room, and who must wait or leave."""

from narrow_escape.core.words import shell_words
from narrow_escape.rooms import limits
from narrow_escape.rooms.clients.broadcast import Broadcaster
from narrow_escape.rooms.clients.client import HOME_NETWORK, Client, Clients
from narrow_escape.rooms.environment import Addresses
from narrow_escape.rooms.model.state import RoomState
from narrow_escape.rooms.protocol.close_codes import TOO_MUCH, TURNED_AWAY
from narrow_escape.rooms.protocol.outgoing import Waiting


class Admission:
    def __init__(
        self, state: RoomState, clients: Clients, broadcaster: Broadcaster, addresses: Addresses
    ) -> None:
        self._state = state
        self._clients = clients
        self._broadcaster = broadcaster
        self._addresses = addresses

    def keys_fit(self, client: Client) -> bool:
        return all(map(self._state.data.issued, client.keys))

    def expects(self, client: Client) -> bool:
        """Whether a client has more than the room's code, which could have been guessed."""
        return self._state.data.knows(client.digests) or client.is_invited(self._state.data)

    def arrive(self, client: Client) -> None:
        """Let a client in, or leave it waiting for the host."""
        data, clients = self._state.data, self._clients
        known = data.knows(client.digests)
        # A restart forgets a tunnel's address but not the tunnel, so the caller's counts too.
        private = self._addresses.public_url is None and client.channel.network == HOME_NETWORK
        welcome = self._lock_lets_in(client) and (private or client.is_invited(data))
        client.came_for_offer = data.locked and not known
        # Those who belong have places of their own, which watchers cannot use up.
        alike = sum(data.knows(other.digests) == known for other in clients.present)
        if known or welcome:
            if alike < limits.SOCKETS_IN_ROOM:
                self.let_in(client)
            else:
                self.leave(client)
                client.close(TOO_MUCH, shell_words("host.limits.room_full"))
        elif client in clients.waiting or len(clients.waiting) < limits.SOCKETS_WAITING:
            self._keep_waiting(client)
        else:
            client.close(TOO_MUCH, shell_words("host.limits.waiting"))

    def let_in(self, client: Client) -> None:
        if client in self._clients.waiting:
            self._clients.waiting.remove(client)
        self._clients.present.append(client)
        self._broadcaster.welcome(client)

    def leave(self, client: Client) -> None:
        for group in (self._clients.present, self._clients.waiting):
            if client in group:
                group.remove(client)
        self._broadcaster.send_presence()

    def turn_away(self, client: Client, reason: str) -> None:
        self.leave(client)
        client.channel.close(TURNED_AWAY, reason)

    def review(self) -> None:
        """Those who wait try again, and a locked room sees out whoever has no place in it."""
        data, clients = self._state.data, self._clients
        for client in list(clients.present) if data.locked else ():
            if data.knows(client.digests):
                continue
            if not client.digests.isdisjoint(data.retired):
                self.turn_away(client, "you were removed, and the room is locked")
            elif client.came_for_offer and not data.has_offer:
                self.turn_away(client, "no seat is on offer, and the room is locked")
        for client in list(clients.waiting):
            self.arrive(client)

    def _lock_lets_in(self, client: Client) -> bool:
        data = self._state.data
        return not data.locked or (data.has_offer and client.digests.isdisjoint(data.retired))

    def _keep_waiting(self, client: Client) -> None:
        locked = not self._lock_lets_in(client)
        if client.lock_told != locked:
            client.lock_told = locked
            client.tell(Waiting(locked))
        if client not in self._clients.waiting:
            self._clients.waiting.append(client)
            self._broadcaster.send_presence()
