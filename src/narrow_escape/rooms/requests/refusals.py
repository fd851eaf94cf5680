"""Telling a client why its request failed."""

import logging

from narrow_escape.core.errors import IllegalMove, SetupError
from narrow_escape.core.words import message_of, shell_words
from narrow_escape.rooms.clients.client import Client
from narrow_escape.rooms.errors import Code, Refusal, StoreError
from narrow_escape.rooms.protocol.outgoing import Refused
from narrow_escape.rooms.room import Room

_log = logging.getLogger(__name__)


def refuse(room: Room, client: Client, request_id: str, error: Exception) -> None:
    code: Code = "unavailable"
    reason = message_of(error)
    if isinstance(error, Refusal):
        code = error.code
    elif isinstance(error, IllegalMove | SetupError):
        code = "illegal"
    elif not isinstance(error, StoreError):
        _log.error("room %s: a request failed", room.code, exc_info=error)
        reason = shell_words("host.faults.server")
    client.tell(Refused.because(request_id, code, reason))
