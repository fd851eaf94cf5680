"""Who sat at each seat, at each step of a game."""

from msgspec import Struct

from narrow_escape.core.bots import Level
from narrow_escape.core.record import Record
from narrow_escape.rooms.model.data import Player, RoomData


class Sitter(Struct, frozen=True, omit_defaults=True, gc=False):
    """A player as they were at some point in a game."""

    id: int
    person: str | None = None
    name: str = ""
    character: str | None = None
    bot: Level | None = None
    """Set for a bot that is a player in its own right."""
    away: bool = False
    """Whether a stand-in, a host or a skip's bot was playing the seat."""

    def is_same(self, other: "Sitter") -> bool:
        if self.person and other.person:
            return self.person == other.person
        return self.id == other.id and bool(self.bot) == bool(other.bot)


Sitters = list[list[Sitter]]
"""By seat, and first at each seat its owner."""


class Spell(Struct):
    """From the step `start` until the next spell, the same players sat in the same places."""

    start: int
    sitters: Sitters


class PlayedGame(Struct):
    record: Record
    """Its `now` and `winners` are those of the opening; playing the steps gives the true ones."""
    spells: list[Spell]
    """The first starts at step 0, and each other one at a step of the record."""


def sitter_of(player: Player, away: bool = False) -> Sitter:
    bot = player.bot if player.is_bot else None
    return Sitter(player.id, player.person, player.name, player.character, bot, away)


def sitters_of(data: RoomData, lineup: list[list[int]] | None = None) -> Sitters:
    """Those who are seated now, or those of an earlier `lineup` as far as they are known."""
    if lineup is not None:
        known = {player.id: sitter_of(player) for player in data.players}
        return [[known.get(one, Sitter(one)) for one in seat] for seat in lineup]
    sitters = []
    for ids in data.lineup():
        players = [*map(data.player, ids)]
        skipped = data.skipping and (players[0].outside or not players[0].is_bot)
        away = skipped or players[0].stand_in or any(one in data.covers for one in ids)
        sitters.append([sitter_of(player, away) for player in players])
    return sitters
