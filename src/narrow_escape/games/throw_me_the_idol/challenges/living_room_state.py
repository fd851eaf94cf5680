"""What the game keeps of a card in the living room. None of it is secret."""

from msgspec import Struct


class LivingRoom(Struct, kw_only=True):
    pass
