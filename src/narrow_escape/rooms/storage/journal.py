"""Writes each version of one room to the store, and reads the last one back."""

from typing import Self

from narrow_escape.core.errors import RecordError, SetupError
from narrow_escape.core.match import Match
from narrow_escape.core.words import shell_words
from narrow_escape.games import KITS, find_kit
from narrow_escape.rooms import limits
from narrow_escape.rooms.environment import Sliced
from narrow_escape.rooms.errors import DamagedRoom, MissingGame
from narrow_escape.rooms.model.data import RoomData
from narrow_escape.rooms.model.sitters import sitters_of
from narrow_escape.rooms.model.state import Draft, RoomState
from narrow_escape.rooms.storage.checkpoints import REACH, Checkpoints
from narrow_escape.rooms.storage.history import read_game
from narrow_escape.rooms.storage.store import Change, Store, StoredGame

_RECEIPTS_AT_ONCE = 2000


class Journal:
    def __init__(self, store: Store, state: RoomState) -> None:
        self.state = state
        self.receipts: dict[str, int] = {}
        """The version that each recent request led to."""
        self.store = store
        self._checkpoints = Checkpoints()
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
    def load(cls, store: Store, code: str) -> Sliced[Self | None]:
        stored = store.room(code)
        if stored is None:
            return None
        data = stored.data
        if data.game not in KITS:
            raise MissingGame(shell_words("host.faults.missing_game", game=data.game))
        try:
            journal = cls(store, RoomState(code, data))
            for player in data.players:
                data.seat_of(player)
        except ValueError as error:
            raise DamagedRoom(str(error)) from None
        journal.state.version = stored.version
        yield from journal._read_receipts()
        if not data.lobby:
            yield from journal._resume()
        return journal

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
                sitters = sitters_of(changed)
                if change.game is not None or sitters != sitters_of(state.data):
                    change.sitters = sitters
        self.store.save(state.code, change)
        if change.game is not None:
            self._checkpoints = Checkpoints()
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
            self.state.match = self._checkpoints.rewind(self.state.match, self._steps_kept)
            self.state.match.now = self._now_kept

    def without_last_step(self, match: Match) -> Match:
        return self._checkpoints.rewind(match, len(match.steps) - 1)

    def _keep(self, match: Match | None) -> None:
        self.state.match = match
        if match is not None:
            self._steps_kept, self._now_kept = len(match.steps), match.now
            self._checkpoints.note(match)

    def _read_receipts(self) -> Sliced[None]:
        newest: list[tuple[str, int]] = []
        for stop in range(self.state.version + 1, 0, -_RECEIPTS_AT_ONCE):
            newest += self.store.receipts(self.state.code, range(stop - _RECEIPTS_AT_ONCE, stop))
            if len(newest) >= limits.RECEIPTS:
                break
            yield
        self.receipts = dict(reversed(newest[: limits.RECEIPTS]))

    def _resume(self) -> Sliced[None]:
        data = self.state.data
        game = yield from read_game(self.store, self.state, data.number)
        if game is None or (game.record.game, game.record.players) != (data.game, len(data.seated)):
            raise DamagedRoom("its game is missing")
        try:
            match = Match.opening(self.state.kit.rules, game.record)
            for step in game.record.steps:
                yield
                if len(game.record.steps) - len(match.steps) <= REACH:
                    self._checkpoints.note(match)
                match.redo(step)
        except (RecordError, SetupError) as error:
            raise DamagedRoom(str(error)) from None
        match.now = max(match.now, data.now)
        self._keep(match)
        if match.deadline is not None and not (data.paused or data.skipping):
            # Nothing need be stored: each later load comes to the same pause and version.
            data.paused = True
            self.state.version += 1
