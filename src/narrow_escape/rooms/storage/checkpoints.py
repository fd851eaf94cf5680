"""Recent copies of a match, so that going back a step does not replay the whole game."""

from narrow_escape.core.match import Match

_SPACING = 128
REACH = 2 * _SPACING
"""How many steps before its end a match must be noted from."""


class Checkpoints:
    def __init__(self) -> None:
        self._copies: list[Match] = []
        self._due = _SPACING

    def note(self, match: Match) -> None:
        """Call it only with steps that are stored."""
        if len(match.steps) >= self._due:
            self._copies = [*self._copies[-1:], match.copy()]
            self._due = len(match.steps) + _SPACING

    def rewind(self, match: Match, steps: int) -> Match:
        """A new match with only the first `steps` of this one."""
        if any(len(copy.steps) > steps for copy in self._copies):
            self._copies = [copy for copy in self._copies if len(copy.steps) <= steps]
            self._due = steps
        return match.rewound(steps, self._copies[-1] if self._copies else None)
