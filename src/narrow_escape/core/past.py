"""What a copy of a match shares with its original: all that happened before it was made."""

from msgspec import Struct

from narrow_escape.core.record import Step
from narrow_escape.core.rules import Event


class Past(Struct, frozen=True):
    """The beginnings of another match's own lists. Those only grow, so the beginnings stay."""

    earlier: "Past | None"
    steps: list[Step]
    step_count: int
    events: list[Event]
    event_count: int

    def gather(self) -> tuple[list[Step], list[Event]]:
        """All the steps and events, oldest first, in new lists."""
        parts = [self]
        while earlier := parts[-1].earlier:
            parts.append(earlier)
        steps: list[Step] = []
        events: list[Event] = []
        for part in reversed(parts):
            steps += part.steps[: part.step_count]
            events += part.events[: part.event_count]
        return steps, events
