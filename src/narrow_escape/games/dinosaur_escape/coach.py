"""A nudge on request. It knows which ferns have been looked under, but never what was there."""

from narrow_escape.core.bots import Sight
from narrow_escape.core.errors import IllegalMove
from narrow_escape.core.plain import Plain
from narrow_escape.games.dinosaur_escape.memory import Memory, flips
from narrow_escape.games.dinosaur_escape.planner import Planner
from narrow_escape.games.dinosaur_escape.words import words

_SOMETHING = "something"


def nudge(sight: Sight, question: Plain) -> Plain:
    """`text` to say, with the `fern`, or the `dinosaur` and its `space`, to point at."""
    if question:
        raise IllegalMove("this coach takes an empty question")
    phase = sight.view["phase"]
    if not sight.legal:
        return {"text": words("coach.spoken.watch")}
    if phase == "roll":
        return {"text": words("coach.spoken.roll")}
    if phase == "regroup":
        return {"text": words("coach.spoken.regroup")}
    looked = [{"fern": flip["fern"], "token": _SOMETHING} for flip in flips(sight)]
    planner = Planner(sight, Memory.of(sight.view, looked))
    return _nudge_flip(sight, planner) if phase == "flip" else _nudge_walk(sight, planner)


def _nudge_walk(sight: Sight, planner: Planner) -> Plain:
    if not planner.found and not planner.memory.unseen:
        return {"text": words("coach.spoken.think_back")}
    move = planner.best_placing(sight.legal)
    species = move["dinosaur"]
    space = planner.after(move)[species]
    terrain = planner.path[space]
    if species in planner.found:
        where = words(f"terrains.{planner.habitats[planner.found[species]]}.in")
        text = words(f"coach.spoken.has_a_friend.{species}", in_habitat=where)
    elif any(planner.habitats[fern] == terrain for fern in planner.memory.unseen):
        text = words(f"coach.spoken.search.{species}", habitat=words(f"terrains.{terrain}.the"))
    else:
        text = words(f"coach.spoken.this_way.{species}")
    return {"text": text, "dinosaur": species, "space": space}


def _nudge_flip(sight: Sight, planner: Planner) -> Plain:
    if not planner.memory.unseen:
        return {"text": words("coach.spoken.all_tried")}
    fern = planner.best_fern(planner.memory.unseen)
    if not planner.tokens_stay_up and flips(sight):
        return {"text": words("coach.spoken.untried_or_remembered"), "fern": fern}
    return {"text": words("coach.spoken.untried"), "fern": fern}
