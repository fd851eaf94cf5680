"""Dinosaur Escape: what is allowed, and when."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations

from narrow_escape.core.errors import IllegalMove, shown
from narrow_escape.core.menu import Menu
from narrow_escape.core.rules import Moment, Move, Rules, Setup
from narrow_escape.games.dinosaur_escape import box, turn
from narrow_escape.games.dinosaur_escape.box import Components, Options, Species
from narrow_escape.games.dinosaur_escape.moves import Flip, Regroup, Roll, Walk
from narrow_escape.games.dinosaur_escape.state import Valley
from narrow_escape.games.dinosaur_escape.view import ValleyView, look
from narrow_escape.games.dinosaur_escape.words import words

_PHASE_OF: dict[type[Move], str] = {Roll: "roll", Walk: "move", Flip: "flip", Regroup: "regroup"}
_ROLL = Menu([Roll()])


class DinosaurEscape(Rules[Valley, Options, Components]):
    name = "dinosaur-escape"
    players = range(1, 9)
    moves = tuple(_PHASE_OF)
    seats_see_alike = True
    options = Options
    components = Components

    def check_components(self, components: Components) -> None:
        box.check(components)

    def start(self, setup: Setup[Options, Components], moment: Moment) -> Valley:
        return Valley.of(setup, moment.chance.shuffled(setup.components.tokens))

    def copy_state(self, state: Valley) -> Valley:
        return state.copy()

    def to_act(self, state: Valley) -> list[int]:
        return [] if state.phase == "over" else [state.turn]

    def legal_moves(self, state: Valley, seat: int) -> Sequence[Move]:
        if seat != state.turn:
            return ()
        match state.phase:
            case "roll":
                return _ROLL
            case "move":
                return _walks(*state.movers)
            case "flip":
                return _flips(*state.covered)
            case "regroup":
                return _regroups(state.box.starts, *state.movers)
        return ()

    def check(self, state: Valley, seat: int, move: Move) -> int:
        if seat != state.turn:
            raise IllegalMove(words("refusals.not_your_turn", seat=state.turn))
        if _PHASE_OF[type(move)] != state.phase:
            raise IllegalMove(words(f"refusals.time_to.{state.phase}"))
        # Tests of the exact type are several times quicker than a `match` on classes.
        if type(move) is Walk:
            if move.dinosaur not in state.movers:
                raise IllegalMove(words(f"dinosaurs.{move.dinosaur}.already_escaped"))
        elif type(move) is Flip:
            if move.fern not in state.covered:
                raise IllegalMove(words("refusals.no_such_fern", fern=shown(move.fern)))
        elif type(move) is Regroup:
            _check_regroup(state, move)
        return 0

    def play(self, state: Valley, seat: int, move: Move, moment: Moment) -> None:
        if type(move) is Roll:
            turn.roll(state, moment)
        elif type(move) is Walk:
            turn.walk(state, move.dinosaur, move.direction, moment)
        elif type(move) is Flip:
            turn.flip(state, move.fern, moment)
        elif type(move) is Regroup:
            turn.regroup(state, move.spaces, moment)

    def can_undo(self, move: Move) -> bool:
        return isinstance(move, Walk | Regroup)

    def view(self, state: Valley, seats: frozenset[int]) -> ValleyView:
        return look(state)

    def winners(self, state: Valley) -> list[int] | None:
        if state.phase != "over":
            return None
        return [] if state.movers else list(range(state.players))

    def ending(self, state: Valley) -> str:
        return f"eruption, {len(state.movers)} left behind" if state.movers else "all escaped"


@lru_cache(maxsize=8)
def _walks(*movers: Species) -> Menu:
    return Menu(walk for mover in movers for walk in (Walk(mover, 1), Walk(mover, -1)))


@lru_cache(maxsize=512)
def _flips(*ferns: int) -> Menu:
    return Menu(map(Flip, ferns))


@lru_cache(maxsize=64)
def _regroups(starts: tuple[int, ...], *movers: Species) -> Menu:
    ways = permutations(starts, len(movers))
    return Menu(Regroup(dict(zip(movers, spaces, strict=True))) for spaces in ways)


def _check_regroup(valley: Valley, move: Regroup) -> None:
    if move.spaces.keys() != valley.movers.keys():
        dinosaurs = [words(f"tokens.{species}.name") for species in valley.movers]
        raise IllegalMove(words("refusals.wrong_dinosaurs", dinosaurs=dinosaurs))
    spaces = set(move.spaces.values())
    if not spaces.issubset(valley.box.starts):
        raise IllegalMove(words("refusals.not_a_start", spaces=valley.box.starts))
    if len(spaces) < len(move.spaces):
        raise IllegalMove(words("refusals.shared_start"))
