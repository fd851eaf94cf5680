"""Telling a client why its request failed."""

import logging

from narrow_escape.core.errors import IllegalMove, SetupError
from narrow_escape.rooms.clients.client import Client
from narrow_escape.rooms.errors import Refusal, StoreError
from narrow_escape.rooms.protocol.outgoing import Refused
from narrow_escape.rooms.room import Room

_log = logging.getLogger(__name__)


def refuse(room: Room, client: Client, request_id: str, error: Exception) -> None:
    if isinstance(error, Refusal):
        client.tell(Refused(request_id, error.code, str(error)))
    elif isinstance(error, IllegalMove | SetupError):
        client.tell(Refused(request_id, "illegal", str(error)))
    elif isinstance(error, StoreError):
        client.tell(Refused(request_id, "unavailable", str(error)))
    else:
        _log.error("room %s: a request failed", room.code, exc_info=error)
        client.tell(Refused(request_id, "unavailable", "the server failed; its log says more"))
