"""What a player has in mind about the ferns. It comes from the view and from public flips."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from narrow_escape.core.bots import Sight
from narrow_escape.core.plain import Plain


def flips(sight: Sight) -> list[Plain]:
    """Every flip so far, oldest first."""
    return [event for event in sight.events if event["kind"] == "flipped"]


@dataclass(frozen=True)
class Memory:
    tokens: dict[int, str]
    """What lies under the ferns that are remembered or showing."""
    unseen: list[int]
    """The covered ferns that could hide anything."""

    @classmethod
    def of(cls, view: Plain, recalled: Iterable[Plain]) -> Self:
        """What the view shows, with the flips that the player still recalls."""
        tokens = {flip["fern"]: flip["token"] for flip in recalled}
        tokens |= {fern: look for fern, look in enumerate(view["ferns"]) if look != "covered"}
        return cls(tokens, [fern for fern in range(len(view["ferns"])) if fern not in tokens])

    def fern_of(self, token: str) -> int | None:
        return next((fern for fern, known in self.tokens.items() if known == token), None)
