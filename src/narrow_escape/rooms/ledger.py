"""A room's lasting state. It moves from one version to the next only through the store."""

from typing import Literal, Self

from narrow_escape.core.errors import RecordError, SetupError
from narrow_escape.core.match import Match
from narrow_escape.core.record import Record, Step
from narrow_escape.games import find_kit
from narrow_escape.rooms import limits
from narrow_escape.rooms.errors import DamagedRoom, Refusal
from narrow_escape.rooms.sheet import Sheet
from narrow_escape.rooms.store import Change, Store, StoredGame

Status = Literal["lobby", "playing", "paused", "over"]


def rebuild(record: Record) -> Match:
    """The match that a stored game's steps lead to."""
    try:
        match = Match.opening(find_kit(record.game).rules, record)
        for step in record.steps:
            match.redo(step)
    except (RecordError, SetupError) as error:
        raise DamagedRoom(str(error)) from None
    return match


class Ledger:
    """Steps are played on `match` itself, and then either kept by `save` or dropped by `revert`."""

    def __init__(self, store: Store, code: str, sheet: Sheet) -> None:
        self.store = store
        self.code = code
        self.sheet = sheet
        self.kit = find_kit(sheet.game)
        self.match: Match | None = None
        self.version = 0
        self.receipts: dict[str, int] = {}
        self.trouble: str | None = None
        """Why the last change could not be stored. It holds the game still."""
        self._steps_kept = 0
        self._now_kept = 0

    @classmethod
    def load(cls, store: Store, code: str) -> Self | None:
        stored = store.room(code)
        if stored is None:
            return None
        sheet = stored.sheet
        try:
            ledger = cls(store, code, sheet)
            for player in sheet.players:
                sheet.seat_of(player)
        except ValueError as error:
            raise DamagedRoom(str(error)) from None
        ledger.version = stored.version
        ledger.receipts = store.receipts(code, limits.RECEIPTS)
        if not sheet.lobby:
            ledger._resume(store.game(code, sheet.number))
        return ledger

    @property
    def status(self) -> Status:
        if self.match is None:
            return "lobby"
        if self.match.winners is not None:
            return "over"
        return "paused" if self.sheet.paused or self.trouble else "playing"

    def prompt(self, match: Match, seat: int) -> str:
        return f"{self.sheet.number}.{self.sheet.undos}.{match.prompt(seat)}"

    def game_in_play(self) -> Match:
        status = self.status
        if status == "paused":
            raise Refusal("the game is paused", "paused")
        if self.match is None or status == "over":
            raise Refusal("the game is over" if self.match else "the game has not started")
        if len(self.match.steps) >= limits.STEPS:
            raise Refusal(f"a game may last {limits.STEPS} moves at most", "limit")
        return self.match

    def undoable_seat(self) -> int | None:
        """Whose move can be taken back. A bot would only make its move again."""
        step = None if self.match is None else self.match.undoable
        if step is None or step.seat is None or self.sheet.seated[step.seat].bot:
            return None
        return step.seat

    def save(
        self, receipt: str | None, draft: Sheet | None = None, successor: Match | None = None
    ) -> None:
        """Store the next version, or raise `StoreError` and leave this one as it is.

        It has any new steps of the match; and with a `draft`, that sheet and the `successor` of
        the match: the next game, or this one with its last move undone.
        """
        sheet = draft or self.sheet
        match = None if sheet.lobby else successor or self.match
        change = Change(version=self.version + 1, number=sheet.number, receipt=receipt, sheet=draft)
        if match is not None:
            if successor is None:
                change.steps = self._new_steps(match)
            elif self.match is None or sheet.number != self.sheet.number:
                change.game = StoredGame(match.record(), sheet.lineup())
            else:
                change.undo = True
            if draft is not None:
                draft.now = match.now
        self.store.save(self.code, change)
        self.version, self.trouble = change.version, None
        if draft is not None:
            self.sheet, self.kit = draft, find_kit(draft.game)
        self._keep(match)
        if receipt is not None:
            self.receipts[receipt] = self.version
            if len(self.receipts) > 2 * limits.RECEIPTS:
                self.receipts = dict(list(self.receipts.items())[limits.RECEIPTS :])

    def revert(self) -> None:
        """Go back to what was last stored. The disk is not asked: it may be what failed."""
        if self.match is not None:
            record = self.match.record()
            del record.steps[self._steps_kept :]
            self.match = rebuild(record)
            self.match.now = self._now_kept

    def _new_steps(self, match: Match) -> list[Step]:
        return match.steps[self._steps_kept :]

    def _keep(self, match: Match | None) -> None:
        self.match = match
        if match is not None:
            self._steps_kept, self._now_kept = len(match.steps), match.now

    def _resume(self, game: StoredGame | None) -> None:
        sheet = self.sheet
        if game is None or (game.record.game, game.record.players) != (
            sheet.game,
            len(sheet.seated),
        ):
            raise DamagedRoom("its game is missing")
        match = rebuild(game.record)
        match.now = max(match.now, sheet.now)
        self._keep(match)
        if match.deadline is not None and not sheet.paused:
            # Nothing need be stored: each later load comes to the same pause and version.
            sheet.paused = True
            self.version += 1
