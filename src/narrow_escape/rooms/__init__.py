"""Rooms: who sits where, the clock, the bots and the store. Nothing here knows of HTTP."""

from narrow_escape.rooms.errors import StoreError

__all__ = ["StoreError"]
