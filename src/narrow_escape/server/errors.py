"""Which HTTP status each error gets."""

from narrow_escape.rooms.errors import Refusal, StoreError
from narrow_escape.service.errors import Busy, NotFound, StillSecret

_STATUSES = {NotFound: 404, StillSecret: 409, Busy: 429, StoreError: 503}


class HttpError(Refusal):
    """A refusal for a reason that only a server has."""

    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status = status


def status_of(error: Exception) -> int:
    if isinstance(error, HttpError):
        return error.status
    return next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 400)
