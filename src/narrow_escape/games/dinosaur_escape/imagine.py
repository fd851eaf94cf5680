"""A valley that fits a sight. Only the tokens that have never been seen are shuffled."""

from narrow_escape.core.bots import Sight
from narrow_escape.core.plain import typed
from narrow_escape.core.rules import Moment, Setup
from narrow_escape.games.dinosaur_escape.box import Components, Options
from narrow_escape.games.dinosaur_escape.memory import flips
from narrow_escape.games.dinosaur_escape.state import Valley
from narrow_escape.games.dinosaur_escape.view import ValleyView


def imagine(setup: Setup[Options, Components], sight: Sight, moment: Moment) -> Valley:
    view, chance = typed(sight.view, ValleyView), moment.chance
    known = {flip["fern"]: flip["token"] for flip in flips(sight)}
    known |= {fern: look for fern, look in enumerate(view.ferns) if look not in ("covered", "gone")}
    if view.revealed is not None:
        known[view.revealed.fern] = view.revealed.token
    # A sight that missed some events may not say which dinosaur left which fern.
    escaped = [name for name, space in view.movers.items() if space is None]
    gone = [fern for fern, look in enumerate(view.ferns) if look == "gone" and fern not in known]
    unplaced = [name for name in escaped if name not in known.values()]
    known |= zip(gone, chance.shuffled(unplaced), strict=True)

    unseen = list(setup.components.tokens)
    for token in known.values():
        unseen.remove(token)
    unseen = chance.shuffled(unseen)
    ferns = range(len(setup.components.ferns))
    valley = Valley.of(setup, [known[fern] if fern in known else unseen.pop() for fern in ferns])

    valley.phase, valley.turn, valley.die = view.phase, view.turn, view.die
    valley.volcano = view.volcano
    valley.movers = {name: space for name, space in view.movers.items() if space is not None}
    valley.revealed = None if view.revealed is None else view.revealed.fern
    if valley.tokens_stay_up:
        valley.covered = [fern for fern in ferns if view.ferns[fern] == "covered"]
    else:
        valley.covered = [fern for fern in ferns if view.ferns[fern] != "gone"]
    return valley
