"""Writes each version of one room to the store, and reads the last one back."""

from typing import Self

from narrow_escape.core.errors import RecordError, SetupError
from narrow_escape.core.match import Match
from narrow_escape.core.record import Record
from narrow_escape.games import find_kit
from narrow_escape.rooms import limits
from narrow_escape.rooms.errors import DamagedRoom
from narrow_escape.rooms.model.data import RoomData
from narrow_escape.rooms.model.state import Draft, RoomState
from narrow_escape.rooms.storage.store import Change, Store, StoredGame


def rebuild(record: Record) -> Match:
    """The match that a stored game's steps lead to."""
    try:
        match = Match.opening(find_kit(record.game).rules, record)
        for step in record.steps:
            match.redo(step)
    except (RecordError, SetupError) as error:
        raise DamagedRoom(str(error)) from None
    return match


class Journal:
    def __init__(self, store: Store, state: RoomState) -> None:
        self.state = state
        self.receipts: dict[str, int] = {}
        """The version that each recent request led to."""
        self._store = store
        self._steps_kept = 0
        self._now_kept = 0

    @classmethod
    def create(cls, store: Store, code: str, data: RoomData, match: Match | None) -> Self:
        journal = cls(store, RoomState(code, data))
        first = Draft(journal.state)
        first.changed_data, first.match = data, match
        journal.save(first, None)
        return journal

    @classmethod
    def load(cls, store: Store, code: str) -> Self | None:
        stored = store.room(code)
        if stored is None:
            return None
        data = stored.data
        try:
            journal = cls(store, RoomState(code, data))
            for player in data.players:
                data.seat_of(player)
        except ValueError as error:
            raise DamagedRoom(str(error)) from None
        journal.state.version = stored.version
        journal.receipts = store.receipts(code, limits.RECEIPTS)
        if not data.lobby:
            journal._resume(journal.game(data.number))
        return journal

    def game(self, number: int) -> StoredGame | None:
        return self._store.game(self.state.code, number)

    def save(self, draft: Draft, receipt: str | None) -> None:
        """Make a draft the next version, or raise `StoreError` and stay at this one."""
        state, changed = self.state, draft.changed_data
        data = changed or state.data
        match = None if data.lobby else draft.match
        change = Change(
            version=state.version + 1, number=data.number, receipt=receipt, data=changed
        )
        if match is not None:
            if match is state.match:
                change.steps = match.steps[self._steps_kept :]
            elif state.match is None or data.number != state.data.number:
                change.game = StoredGame(match.record(), data.lineup())
            else:
                change.undo = True
            if changed is not None:
                changed.now = match.now
        self._store.save(state.code, change)
        state.version, state.problem = change.version, None
        if changed is not None:
            state.data, state.kit = changed, find_kit(changed.game)
        self._keep(match)
        if receipt is not None:
            self.receipts[receipt] = state.version
            if len(self.receipts) > 2 * limits.RECEIPTS:
                self.receipts = dict(list(self.receipts.items())[limits.RECEIPTS :])

    @property
    def has_unsaved_play(self) -> bool:
        match, kept = self.state.match, (self._steps_kept, self._now_kept)
        return match is not None and (len(match.steps), match.now) != kept

    def revert(self) -> None:
        """Go back to what was last stored. The disk is not asked: it may be what failed."""
        if self.state.match is not None:
            record = self.state.match.record()
            del record.steps[self._steps_kept :]
            self.state.match = rebuild(record)
            self.state.match.now = self._now_kept

    def _keep(self, match: Match | None) -> None:
        self.state.match = match
        if match is not None:
            self._steps_kept, self._now_kept = len(match.steps), match.now

    def _resume(self, game: StoredGame | None) -> None:
        data = self.state.data
        if game is None or (game.record.game, game.record.players) != (data.game, len(data.seated)):
            raise DamagedRoom("its game is missing")
        match = rebuild(game.record)
        match.now = max(match.now, data.now)
        self._keep(match)
        if match.deadline is not None and not data.paused:
            # Nothing need be stored: each later load comes to the same pause and version.
            data.paused = True
            self.state.version += 1
