"""Each level is a rule for how full a basket must be before it is worth keeping."""

from collections.abc import Callable
from random import Random

from narrow_escape.authoring import Bot, Decision, Level, RandomBot, Sight
from narrow_escape_pig.rules import MUD

_THINKING_MS = 1800


def _break_even(sight: Sight) -> float:
    """The basket at which a roll risks as much as it offers: 20, with an ordinary die."""
    die: list[int] = sight.setup["components"]["die"]
    return sum(face for face in die if face != MUD) / die.count(MUD)


def _timid(sight: Sight) -> float:
    return _break_even(sight) / 3


def _racing(sight: Sight) -> float:
    """Dares more when behind and less when ahead, and never stops once anyone is nearly home."""
    rivals: list[int] = list(sight.view["scores"])
    own, even = rivals.pop(sight.seat), _break_even(sight)
    if max(own, *rivals) + 1.5 * even > sight.setup["options"]["goal"]:
        return float("inf")
    return even + 1 + (max(rivals) - own) / 8


class PigBot:
    def __init__(self, enough: Callable[[Sight], float]) -> None:
        self._enough = enough

    def decide(self, sight: Sight) -> Decision | None:
        if not sight.legal:
            return None
        keep = {"do": "keep"} in sight.legal and sight.view["basket"] >= self._enough(sight)
        return Decision({"do": "keep" if keep else "roll"}, _THINKING_MS)


def make_bot(level: Level, random: Random) -> Bot:
    if level == "random":
        return RandomBot(random, _THINKING_MS)
    return PigBot({"easy": _timid, "normal": _break_even, "expert": _racing}[level])
