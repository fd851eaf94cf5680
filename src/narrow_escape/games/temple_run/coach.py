"""The exact odds of a throw, for a player who then stops."""

from msgspec import Struct

from narrow_escape.core.bots import Sight
from narrow_escape.core.errors import IllegalMove
from narrow_escape.core.plain import Misfit, Plain, typed
from narrow_escape.games.temple_run import events
from narrow_escape.games.temple_run.foresight import after_stopping
from narrow_escape.games.temple_run.imagine import race_in
from narrow_escape.games.temple_run.odds import chances, tally_of
from narrow_escape.games.temple_run.words import words


class Question(Struct, forbid_unknown_fields=True):
    dice: frozenset[int] = frozenset()
    """Those picked to be thrown again. Before the idol is pressed, all are thrown."""


def coach(sight: Sight, question: Plain) -> Plain:
    """The chances of standing on an obstacle, of gaining a powerup, and of being eaten.

    To be caught last is to win, so it does not count as being eaten.
    """
    race = race_in(sight)
    if race.turn != sight.seat or race.phase not in ("ready", "rolling"):
        raise IllegalMove(words("refusals.coach_not_your_run"))
    try:
        picked = typed(question, Question).dice
    except Misfit as misfit:
        raise IllegalMove(f"malformed question: {misfit}") from None
    dice = race.dice if race.phase == "rolling" else ()
    if dice and not picked <= {die for die, face in enumerate(dice) if face != "monkey"}:
        raise IllegalMove(words("refusals.coach_die_locked"))

    kept = [face for die, face in enumerate(dice) if die not in picked]
    odds = {"obstacle": 0.0, "powerup": 0.0, "eaten": 0.0}
    for tally, chance in chances(race.box.die, tally_of(kept), race.box.dice - len(kept)).items():
        after, happened = after_stopping(race, tally)
        if after.phase == "steal":
            odds["powerup"] += chance
        for event in happened:
            match event:
                case events.Resurrected() | events.WentOut(_, _, "obstacle"):
                    odds["obstacle"] += chance
                case events.WentOut(seat) if seat == sight.seat and after.winner != seat:
                    odds["eaten"] += chance
                case events.Collected():
                    odds["powerup"] += chance
    return {name: min(1.0, chance) for name, chance in odds.items()}
