"""How far a page has come in a step, kept so that any page can take it up from there.

The rules never judge it: it only lets a page rebuild the input that it was making.
"""

from typing import Annotated

from msgspec import Meta, Struct

from narrow_escape.core.errors import IllegalMove
from narrow_escape.games.throw_me_the_idol.challenges.inputs.trace import MOST_TICKS

MOST_KEEPS = 100
"""For one step, so that no page can use up a game's steps."""

Deed = Annotated[tuple[Annotated[int, Meta(ge=0, le=120_000)], ...], Meta(max_length=3)]
"""One thing done for good, such as a point of a trace or a pick, as its kind of input writes it."""
Deeds = Annotated[tuple[Deed, ...], Meta(max_length=MOST_TICKS)]


class Progress(Struct, frozen=True):
    at: int = 0
    """The time on the page's own clock."""
    deeds: Deeds = ()
    keeps: int = 0

    def extended(self, at: int, since: int, deeds: Deeds) -> "Progress":
        """With `deeds` from number `since` on. A page may repeat a deed, but not undo one."""
        whole = self.deeds[:since] + deeds
        if at < self.at or whole[: len(self.deeds)] != self.deeds:
            raise IllegalMove("what was already done in a try stands")
        if since > len(self.deeds) or len(whole) > MOST_TICKS:
            raise IllegalMove(f"deeds are kept in order, and {MOST_TICKS} at most")
        if self.keeps == MOST_KEEPS:
            raise IllegalMove(f"a step may be kept {MOST_KEEPS} times at most")
        return Progress(at, whole, self.keeps + 1)
