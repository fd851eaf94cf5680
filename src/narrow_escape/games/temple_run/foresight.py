"""Where a throw would lead, found by playing the real rules on a scratch copy of the table."""

from narrow_escape.core.chance import Chance
from narrow_escape.core.rules import Event, Moment
from narrow_escape.games.temple_run import turn
from narrow_escape.games.temple_run.box import Face
from narrow_escape.games.temple_run.odds import Tally
from narrow_escape.games.temple_run.state import Race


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
