"""A nudge on request. It knows which ferns have been looked under, but never what was there."""

from narrow_escape.core.bots import Sight
from narrow_escape.core.errors import IllegalMove
from narrow_escape.core.plain import Plain
from narrow_escape.games.dinosaur_escape.memory import Memory, flips
from narrow_escape.games.dinosaur_escape.planner import Planner

_SOMETHING = "something"


def nudge(sight: Sight, question: Plain) -> Plain:
    """`text` to say, with the `fern`, or the `dinosaur` and its `space`, to point at."""
    if question:
        raise IllegalMove("this coach takes an empty question")
    phase = sight.view["phase"]
    if not sight.legal:
        return {"text": "Watch closely, and remember what you see!"}
    if phase == "roll":
        return {"text": "Tap the die!"}
    if phase == "regroup":
        return {"text": "Do you remember where a friend hides? Pick the footprints near it."}
    looked = [{"fern": flip["fern"], "token": _SOMETHING} for flip in flips(sight)]
    planner = Planner(sight, Memory.of(sight.view, looked))
    return _nudge_flip(sight, planner) if phase == "flip" else _nudge_walk(sight, planner)


def _nudge_walk(sight: Sight, planner: Planner) -> Plain:
    if not planner.found and not planner.memory.unseen:
        return {"text": "Where did you see a dinosaur hiding? Take its friend that way."}
    move = planner.best_placing(sight.legal)
    species = move["dinosaur"]
    space = planner.after(move)[species]
    terrain = planner.path[space]
    if species in planner.found:
        text = f"The {species} has a friend in the {planner.habitats[planner.found[species]]}!"
    elif any(planner.habitats[fern] == terrain for fern in planner.memory.unseen):
        text = f"Take the {species} to search the {terrain}!"
    else:
        text = f"The {species} could go this way."
    return {"text": text, "dinosaur": species, "space": space}


def _nudge_flip(sight: Sight, planner: Planner) -> Plain:
    if not planner.memory.unseen:
        return {"text": "You have tried every fern. Ask your friends what they remember!"}
    fern = planner.best_fern(planner.memory.unseen)
    text = "Nobody has looked here yet."
    if not planner.tokens_stay_up and flips(sight):
        text += " Or do you remember a dinosaur?"
    return {"text": text, "fern": fern}
