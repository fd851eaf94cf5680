"""The ways in which a room says no."""

from typing import Literal

Code = Literal["illegal", "stale", "paused", "unavailable", "limit"]


class Refusal(Exception):
    """A request was not carried out. The room is as it was."""

    def __init__(self, reason: str, code: Code = "illegal") -> None:
        super().__init__(reason)
        self.code = code


class StoreError(Exception):
    """The store cannot be opened, read or written. The message is one line for a person."""


class DamagedRoom(StoreError):
    """What is stored for one room makes no sense. Other rooms are not affected."""


class MissingGame(DamagedRoom):
    """A room's game is not installed. The room opens again once it is."""
