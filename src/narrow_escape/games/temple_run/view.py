"""What the players may know, which is everything."""

from msgspec import Struct

from narrow_escape.core.rules import View
from narrow_escape.games.temple_run.box import TILES, Face, Level
from narrow_escape.games.temple_run.events import Fate
from narrow_escape.games.temple_run.state import Phase, Purse, Race

TILES_AHEAD = 3


class PathView(Struct):
    first: int
    spaces: str
    ahead: str


class Out(Struct):
    seat: int
    fate: Fate


class RaceView(View):
    phase: Phase
    turn: int
    round: int
    runners: list[int | None]
    monkey: int
    dice: tuple[Face, ...]
    next_throw: int
    boosted: bool
    tokens: list[Purse]
    bank: Purse
    path: PathView
    sides: tuple[str, ...]
    """The ten sides in running order, from space 0. The path repeats them without end."""
    tile: int
    """The number of the monkey's tile, which shows `sides[tile % 10]`."""
    levels: list[Level]
    time_limit: int | None
    """The whole length of this turn in milliseconds, if it is timed."""
    outs: list[Out]


def look(race: Race) -> RaceView:
    path, tile = race.path, race.tile
    return RaceView(
        phase=race.phase,
        turn=race.turn,
        round=race.round,
        runners=race.runners,
        monkey=race.monkey,
        dice=race.dice,
        next_throw=race.next_throw,
        boosted=race.boosted,
        tokens=race.tokens,
        bank=race.bank,
        path=PathView(
            path.first_space(tile), path.text(tile, TILES), path.text(tile + TILES, TILES_AHEAD)
        ),
        sides=path.sides,
        tile=tile,
        levels=race.levels,
        time_limit=race.time_allowed() if race.phase == "ready" else race.time_limit,
        outs=[Out(seat, fate) for seat, fate in race.outs],
    )
