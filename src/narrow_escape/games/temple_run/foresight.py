"""Where a throw would lead, found by playing the real rules on a scratch copy of the table."""

from msgspec import convert

from narrow_escape.core.bots import Sight
from narrow_escape.core.chance import Chance
from narrow_escape.core.rules import Event, Moment
from narrow_escape.games.temple_run import turn
from narrow_escape.games.temple_run.box import Components, Face
from narrow_escape.games.temple_run.odds import Tally
from narrow_escape.games.temple_run.path import Path
from narrow_escape.games.temple_run.state import Race


def imagine(sight: Sight) -> Race:
    """The table as the seat sees it, which in this game is all of it."""
    view = sight.view
    box = convert(sight.setup["components"], Components)
    return Race(
        box=box,
        throw_time=round(1000 * box.throw_seconds),
        path=Path.of(view["sides"]),
        levels=view["levels"],
        resurrects=[],
        runners=view["runners"],
        monkey=view["monkey"],
        tokens=view["tokens"],
        bank=view["bank"],
        outs=[(seat, "eaten") for seat, space in enumerate(view["runners"]) if space is None],
        tile=view["tile"],
        phase=view["phase"],
        turn=view["turn"],
        dice=tuple(view["dice"]),
        boosted=view["boosted"],
    )


def scratch(race: Race) -> tuple[Race, Moment, list[Event]]:
    """A copy to try something on, with a moment to do it in and the events that it will cause."""
    events: list[Event] = []
    return race.copy(), Moment(Chance(0), events), events


def after_stopping(race: Race, tally: Tally) -> tuple[Race, list[Event]]:
    """The table, and what happened, if the player stopped in time on dice that add up to this."""
    copy, moment, events = scratch(race)
    monkeys: list[Face] = ["monkey"] * tally.monkeys
    copy.dice = (tally.symbols, *monkeys)
    turn.finish(copy, True, moment)
    return copy, events
