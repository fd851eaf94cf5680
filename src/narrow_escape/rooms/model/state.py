"""A room as it stands, and a draft of its next version."""

from narrow_escape.core.match import Match
from narrow_escape.core.words import shell_words
from narrow_escape.games import find_kit
from narrow_escape.rooms import limits
from narrow_escape.rooms.errors import Refusal
from narrow_escape.rooms.model.data import RoomData
from narrow_escape.rooms.protocol.outgoing import Skip, Status


def check_step_limit(match: Match) -> None:
    if len(match.steps) >= limits.STEPS:
        raise Refusal(shell_words("host.limits.moves", most=limits.STEPS), "limit")


def only_bots_play_on(data: RoomData, match: Match | None) -> bool:
    out = [] if data.lobby or match is None else match.rules.out_of_play(match.state)
    return bool(out) and all(one.bot or seat in out for seat, one in enumerate(data.seated))


class RoomState:
    """Only the journal moves it from one version to the next."""

    def __init__(self, code: str, data: RoomData) -> None:
        self.code = code
        self.data = data
        self.kit = find_kit(data.game)
        self.match: Match | None = None
        self.version = 0
        self.problem: str | None = None
        """Why the last change failed. It holds the game still until one succeeds."""

    @property
    def status(self) -> Status:
        if self.match is None:
            return "lobby"
        if self.match.winners is not None:
            return "over"
        return "paused" if self.data.paused or self.problem else "playing"

    @property
    def skip(self) -> Skip | None:
        if self.data.skipping:
            return "chosen"
        offered = only_bots_play_on(self.data, self.match) and self.status == "playing"
        return "offered" if offered else None

    @property
    def prompt_prefix(self) -> str:
        """Tells a match's prompts from those of another game, or from before an undo."""
        return f"{self.data.number}.{self.data.undos}."

    def game_in_play(self) -> Match:
        match = self.match
        if match is None:
            raise Refusal(shell_words("host.game.not_started"))
        if match.winners is not None:
            raise Refusal(shell_words("host.game.over"))
        if self.data.paused or self.problem:
            raise Refusal(shell_words("host.game.paused"), "paused")
        check_step_limit(match)
        return match

    def undoable_seat(self) -> int | None:
        """Whose move can be taken back. A bot would only make its move again."""
        step = None if self.match is None else self.match.undoable
        if step is None or step.seat is None or self.data.seated[step.seat].bot:
            return None
        return step.seat


class Draft:
    """The next version of a room, while `Room.change` is making it."""

    __slots__ = ("_current", "changed_data", "match")

    def __init__(self, state: RoomState) -> None:
        self._current = state.data
        self.changed_data: RoomData | None = None
        self.match = state.match
        """Play steps on it, or replace it: by the next game, or this one with a move undone."""

    @property
    def data(self) -> RoomData:
        """A copy to change. It is made when first asked for, so that a move pays for none."""
        if self.changed_data is None:
            self.changed_data = self._current.copy()
        return self.changed_data
