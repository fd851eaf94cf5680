"""The ways in which the service says no, and how a page is told."""

from msgspec import Struct

from narrow_escape.core.errors import RecordError, SetupError
from narrow_escape.core.plain import Misfit
from narrow_escape.core.words import Reference, message_of, reference_to
from narrow_escape.rooms.errors import Refusal, StoreError


class NotFound(Refusal):
    """There is no such game, room or record."""


class StillSecret(Refusal):
    """A record was asked for while its game goes on."""


class Busy(Refusal):
    """The same request may succeed a little later."""


EXPECTED = (Refusal, SetupError, RecordError, Misfit, StoreError)
"""What a host passes on to whoever asked. Any other error is a fault."""


class ErrorReply(Struct, omit_defaults=True):
    error: str
    error_phrase: Reference | None = None


def explain(error: Exception) -> ErrorReply:
    return ErrorReply(str(error), reference_to(message_of(error)))
