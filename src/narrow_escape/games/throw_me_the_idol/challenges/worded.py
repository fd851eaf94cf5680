"""Sentences in views and events, which hold the English and the phrase side by side."""

from msgspec import Struct
from msgspec.structs import force_setattr

from narrow_escape.core.words import Phrase


class Worded(Struct, frozen=True):
    """A `Phrase` given as the field `x` leaves its English there, and fills `x_phrase`."""

    def __post_init__(self) -> None:
        for name in self.__struct_fields__:
            if isinstance(text := getattr(self, name), Phrase):
                force_setattr(self, name, str(text))
                force_setattr(self, f"{name}_phrase", text.reference)
