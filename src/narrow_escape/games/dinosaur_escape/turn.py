"""A turn, step by step. Each function carries out a move that has been checked."""

from functools import lru_cache

from narrow_escape.core.rules import Moment
from narrow_escape.games.dinosaur_escape import events
from narrow_escape.games.dinosaur_escape.box import T_REX, Species
from narrow_escape.games.dinosaur_escape.state import Valley


def roll(valley: Valley, moment: Moment) -> None:
    """A number lets a dinosaur walk; a volcano adds a piece and ends the turn."""
    valley.revealed = None
    valley.die = moment.chance.pick(valley.faces)
    moment.tell(events.Rolled(valley.turn, valley.die))
    if valley.die != "volcano":
        valley.phase = "move"
        return
    valley.volcano += 1
    moment.tell(events.VolcanoGrew(valley.volcano))
    if valley.volcano == valley.box.volcano_pieces:
        valley.phase = "over"
        moment.tell(events.Erupted())
    else:
        _end_turn(valley, moment)


def walk(valley: Valley, dinosaur: Species, direction: int, moment: Moment) -> None:
    """Exactly the number rolled, either way round the loop. The flip follows."""
    assert isinstance(valley.die, int)
    spaces = _hops(valley.movers[dinosaur], direction, valley.die, len(valley.box.path))
    valley.movers[dinosaur] = spaces[-1]
    moment.tell(events.Walked(valley.turn, dinosaur, spaces))
    _rescue_face_up(valley, moment)
    if valley.movers and valley.covered:
        valley.phase = "flip"
    else:
        _end_turn(valley, moment)


def flip(valley: Valley, fern: int, moment: Moment) -> None:
    """A dinosaur escapes if its mover is in this habitat; the T-Rex scatters the movers."""
    token = valley.tokens[fern]
    valley.revealed = fern
    if valley.tokens_stay_up:
        valley.covered.remove(fern)
    moment.tell(events.Flipped(valley.turn, fern, token))
    if token == T_REX:
        valley.phase = "regroup"
        return
    if token in valley.movers:
        _rescue(valley, token, fern, moment)
    _end_turn(valley, moment)


def regroup(valley: Valley, spaces: dict[Species, int], moment: Moment) -> None:
    valley.movers = {dinosaur: spaces[dinosaur] for dinosaur in valley.movers}
    moment.tell(events.Regrouped(valley.turn, dict(valley.movers)))
    _rescue_face_up(valley, moment)
    _end_turn(valley, moment)


@lru_cache(maxsize=1024)
def _hops(start: int, direction: int, count: int, loop: int) -> tuple[int, ...]:
    return tuple((start + direction * hop) % loop for hop in range(1, count + 1))


def _rescue_face_up(valley: Valley, moment: Moment) -> None:
    if not valley.tokens_stay_up:
        return
    for dinosaur in list(valley.movers):
        fern = valley.tokens.index(dinosaur)
        if fern not in valley.covered:
            _rescue(valley, dinosaur, fern, moment)


def _rescue(valley: Valley, dinosaur: Species, fern: int, moment: Moment) -> None:
    if valley.box.path[valley.movers[dinosaur]] != valley.box.ferns[fern]:
        return
    del valley.movers[dinosaur]
    if fern in valley.covered:
        valley.covered.remove(fern)
    moment.tell(events.Escaped(valley.turn, dinosaur, fern))


def _end_turn(valley: Valley, moment: Moment) -> None:
    if valley.movers:
        valley.phase = "roll"
        valley.turn = (valley.turn + 1) % valley.players
    else:
        valley.phase = "over"
        moment.tell(events.AllEscaped())
