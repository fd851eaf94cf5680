"""The rules of Pig."""

from collections.abc import Sequence

from narrow_escape.authoring import (
    IllegalMove,
    Misfit,
    Moment,
    Move,
    Rules,
    Setup,
    SetupError,
    Struct,
    View,
)
from narrow_escape_pig.events import Kept, Rolled, Splashed
from narrow_escape_pig.words import words

MUD = 1
GOALS = range(10, 501)


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    goal: int = 100


class Components(Struct, frozen=True, forbid_unknown_fields=True):
    die: tuple[int, ...]


class Roll(Move, frozen=True):
    pass


class Keep(Move, frozen=True):
    pass


class Race(Struct):
    die: tuple[int, ...]
    goal: int
    scores: list[int]
    turn: int = 0
    basket: int = 0
    """The apples of this turn, which the mud can still take."""
    face: int | None = None

    @property
    def over(self) -> bool:
        return self.scores[self.turn] >= self.goal


class RaceView(View):
    phase: str
    turn: int
    scores: list[int]
    basket: int
    face: int | None


class Pig(Rules[Race, Options, Components]):
    name = "pig"
    players = range(2, 7)
    moves = (Roll, Keep)
    seats_see_alike = True
    options = Options
    components = Components

    def check_components(self, components: Components) -> None:
        faces = set(components.die)
        if not faces <= set(range(1, 7)):
            raise Misfit("die", words("components.faces"))
        if MUD not in faces or len(faces) < 2:
            raise Misfit("die", words("components.mud_and_apples"))

    def start(self, setup: Setup[Options, Components], moment: Moment) -> Race:
        if setup.options.goal not in GOALS:
            raise SetupError(words("refusals.goal", least=GOALS[0], most=GOALS[-1]))
        return Race(setup.components.die, setup.options.goal, [0] * setup.players)

    def to_act(self, state: Race) -> list[int]:
        return [] if state.over else [state.turn]

    def legal_moves(self, state: Race, seat: int) -> Sequence[Move]:
        if seat not in self.to_act(state):
            return []
        return [Roll(), Keep()] if state.basket else [Roll()]

    def check(self, state: Race, seat: int, move: Move) -> int:
        if seat != state.turn:
            raise IllegalMove(words("refusals.not_your_turn"))
        if isinstance(move, Keep) and not state.basket:
            raise IllegalMove(words("refusals.empty_basket"))
        return 0

    def play(self, state: Race, seat: int, move: Move, moment: Moment) -> None:
        if isinstance(move, Roll):
            _roll(state, moment)
        else:
            _keep(state, moment)

    def view(self, state: Race, seats: frozenset[int]) -> RaceView:
        phase = "over" if state.over else "roll"
        return RaceView(phase, state.turn, list(state.scores), state.basket, state.face)

    def winners(self, state: Race) -> list[int] | None:
        return [state.turn] if state.over else None

    def ending(self, state: Race) -> str:
        runner_up = sorted(state.scores)[-2]
        return "close race" if runner_up >= 0.8 * state.goal else "clear win"


def _roll(race: Race, moment: Moment) -> None:
    race.face = moment.chance.pick(race.die)
    if race.face == MUD:
        moment.tell(Splashed(race.turn, race.basket))
        _end_turn(race)
        return
    race.basket += race.face
    moment.tell(Rolled(race.turn, race.face, race.basket))
    if race.scores[race.turn] + race.basket >= race.goal:
        _keep(race, moment)


def _keep(race: Race, moment: Moment) -> None:
    race.scores[race.turn] += race.basket
    moment.tell(Kept(race.turn, race.basket, race.scores[race.turn]))
    _end_turn(race)


def _end_turn(race: Race) -> None:
    race.basket = 0
    if not race.over:
        race.turn = (race.turn + 1) % len(race.scores)
