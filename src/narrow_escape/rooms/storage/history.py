"""A room's games as the store has them, and what came of each."""

import asyncio
from functools import partial

from msgspec.structs import replace

from narrow_escape.core.errors import RecordError
from narrow_escape.core.words import with_phrases
from narrow_escape.games import KITS
from narrow_escape.rooms.environment import Environment, Sliced
from narrow_escape.rooms.errors import DamagedRoom
from narrow_escape.rooms.model.awards import give_awards
from narrow_escape.rooms.model.credit import Credit, give_credit
from narrow_escape.rooms.model.keys import digest
from narrow_escape.rooms.model.sitters import PlayedGame, Spell, sitters_of
from narrow_escape.rooms.model.state import RoomState
from narrow_escape.rooms.protocol.outgoing import GameResult, PlayerResult
from narrow_escape.rooms.storage.store import Store

Outcome = tuple[GameResult, list[Credit]]

_CHANGES_AT_ONCE = 250


def read_game(store: Store, state: RoomState, number: int) -> Sliced[PlayedGame | None]:
    found = store.game(state.code, number)
    if found is None:
        return None
    opening, since = found
    steps, spells = opening.record.steps, [Spell(0, sitters_of(state.data, opening.lineup))]
    while changes := store.changes(state.code, since, _CHANGES_AT_ONCE):
        for change in changes:
            if change.number == number:
                steps += change.steps
                sitters = change.sitters
                if change.undo:
                    del steps[-1:]
                    # Whoever sits there now will make the move again.
                    sitters = sitters or spells[-1].sitters
                if sitters is not None:
                    while spells and spells[-1].start >= len(steps):
                        spells.pop()
                    spells.append(Spell(len(steps), sitters))
        since = changes[-1].version + 1
        if changes[-1].number > number:
            break
        yield
    return PlayedGame(opening.record, spells[:1] + [s for s in spells[1:] if s.start < len(steps)])


def _people(credited: list[Credit]) -> list[PlayerResult]:
    # Two who held a seat in turn may share a player's id, which is what an award is given to.
    sitters = [replace(credit.sitter, id=place) for place, credit in enumerate(credited)]
    apart = [credit._replace(sitter=one) for credit, one in zip(credited, sitters, strict=True)]
    awards = {award.player: award for award in give_awards(apart, sitters)}
    people = []
    for place, (one, won, _, earned) in enumerate(credited):
        worst_first = sorted(earned, key=lambda sticker: sticker.stars)
        people.append(
            PlayerResult(
                *(one.id, one.person, one.name, one.character, one.bot, won),
                stickers=list(dict.fromkeys(each.key for each in earned if not each.stars)),
                stars={each.key: each.stars for each in worst_first if each.stars},
                award=None if one.bot else with_phrases(replace(awards[place], player=one.id)),
            )
        )
    return people


class History:
    """Nothing here holds the event loop for long, and each game is worked out only once."""

    def __init__(self, store: Store, state: RoomState, environment: Environment) -> None:
        self._store = store
        self._state = state
        self._environment = environment
        self._outcomes: dict[int, Outcome | None] = {}
        self._working = asyncio.Lock()

    @property
    def ended(self) -> range:
        """The numbers of the games that will not change again: finished, or left unfinished."""
        return range(1, self._state.data.number + (self._state.status == "over"))

    async def game(self, number: int) -> PlayedGame | None:
        return await self._environment.pacer.run(read_game(self._store, self._state, number))

    async def outcome(self, number: int) -> Outcome | None:
        """`None` for an ended game that was left unfinished, or is no longer installed."""
        async with self._working:
            if number not in self._outcomes:
                self._outcomes[number] = await self._work_out(number)
        return self._outcomes[number]

    async def results(self, after: int, most: int) -> list[GameResult]:
        results: list[GameResult] = []
        for number in self.ended[after:]:
            if len(results) < most and (outcome := await self.outcome(number)):
                results.append(outcome[0])
        return results

    async def _work_out(self, number: int) -> Outcome | None:
        game = await self.game(number)
        if game is None or game.record.game not in KITS:
            return None
        work = partial(give_credit, KITS[game.record.game], game)
        try:
            credited = await self._environment.workers.records.run(work)
        except RecordError as error:
            raise DamagedRoom(str(error)) from None
        if credited is None:
            return None
        people = _people(credited)
        result = GameResult(
            id=digest(f"{self._state.code}{self._state.data.invite}{number}"),
            number=number,
            game=game.record.game,
            players=[one.id for one in people],
            winners=[one.id for one in people if one.won],
            people=people,
        )
        return result, credited
