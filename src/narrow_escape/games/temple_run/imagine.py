"""The table that a sight shows, which in this game is all of it."""

from narrow_escape.core.bots import Sight
from narrow_escape.core.plain import Plain, typed
from narrow_escape.core.rules import Moment, Setup
from narrow_escape.games.temple_run.box import Components, Options
from narrow_escape.games.temple_run.path import Path
from narrow_escape.games.temple_run.state import Race
from narrow_escape.games.temple_run.view import RaceView


def imagine(setup: Setup[Options, Components], sight: Sight, moment: Moment) -> Race:
    return _race(setup.components, sight.view)


def race_in(sight: Sight) -> Race:
    return _race(typed(sight.setup["components"], Components), sight.view)


def _race(box: Components, seen: Plain) -> Race:
    view = typed(seen, RaceView)
    return Race(
        box=box,
        throw_time=round(1000 * box.throw_seconds),
        path=Path.of(view.sides),
        levels=view.levels,
        resurrects=[],  # Only the host's orders read it, and only a room's game takes those.
        runners=view.runners,
        monkey=view.monkey,
        tokens=view.tokens,
        bank=view.bank,
        outs=[(out.seat, out.fate) for out in view.outs],
        tile=view.tile,
        phase=view.phase,
        turn=view.turn,
        round=view.round,
        dice=view.dice,
        boosted=view.boosted,
        next_throw=view.next_throw,
        deadline=view.deadline,
        time_limit=None if view.phase == "ready" else view.time_limit,
        winner=view.winners[0] if view.winners else None,
    )
