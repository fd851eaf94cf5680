"""A request that is waiting for its acknowledgement."""

from narrow_escape.rooms.clients.client import Client
from narrow_escape.rooms.protocol.outgoing import Ack


class Ticket:
    __slots__ = ("client", "id", "receipt")

    def __init__(self, client: Client, request_id: str, owner: object) -> None:
        """Ids need only be unique for their `owner`: a seat, the host or a device."""
        self.client = client
        self.id = request_id
        self.receipt = f"{owner}:{request_id}"

    def acknowledge(self, version: int) -> None:
        self.client.tell(Ack(self.id, version))
