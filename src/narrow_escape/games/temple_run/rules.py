"""Temple Run: what is allowed, and when."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from narrow_escape.core.errors import IllegalMove, shown
from narrow_escape.core.menu import Menu
from narrow_escape.core.plain import Misfit, typed
from narrow_escape.core.rules import Adjust, Moment, Move, Order, Rules, Setup
from narrow_escape.games.temple_run import box, turn
from narrow_escape.games.temple_run.box import Components, Face, Options
from narrow_escape.games.temple_run.layout import lay_out
from narrow_escape.games.temple_run.moves import Boost, Reroll, Roll, Start, Steal, Stop
from narrow_escape.games.temple_run.state import Race
from narrow_escape.games.temple_run.view import RaceView, look
from narrow_escape.games.temple_run.words import words

_PHASE_OF: dict[type[Move], str] = {
    Boost: "ready",
    Start: "ready",
    Reroll: "rolling",
    Stop: "rolling",
    Steal: "steal",
    Roll: "monkey",
}
_START, _BOOST_OR_START = Menu([Start()]), Menu([Boost(), Start()])
_STOP, _ROLL = Menu([Stop()]), Menu([Roll()])
_ENDINGS = {
    "eaten": "last rival eaten",
    "obstacle": "last rival hit an obstacle",
    "backed": "last rival backed into the monkey",
    "left behind": "last rival left behind",
}


class TempleRun(Rules[Race, Options, Components]):
    name = "temple-run"
    players = range(2, 7)
    moves = tuple(_PHASE_OF)
    orders = (Adjust,)
    seats_see_alike = True
    options = Options
    components = Components

    def tidy(self, key: str, text: str) -> object:
        if key == "tiles":
            return "".join(text.split()).upper().replace("\N{HORIZONTAL ELLIPSIS}", "...")
        word = text.strip().lower()
        if key == "die" and word == "blank":
            return 0
        return int(word) if key == "die" and len(word) == 1 and word.isdecimal() else word

    def check_components(self, components: Components) -> None:
        box.check(components)

    def start(self, setup: Setup[Options, Components], moment: Moment) -> Race:
        return lay_out(setup, moment.chance)

    def copy_state(self, state: Race) -> Race:
        return state.copy()

    def to_act(self, state: Race) -> list[int]:
        return [] if state.phase == "over" else [state.turn]

    def legal_moves(self, state: Race, seat: int) -> Sequence[Move]:
        if seat != state.turn:
            return ()
        match state.phase:
            case "rolling":
                if state.deadline is not None and state.next_throw >= state.deadline:
                    return _STOP
                return _after_a_throw(state.dice)
            case "ready":
                can_boost = state.tokens[seat]["boost"] and not state.boosted
                return _BOOST_OR_START if can_boost else _START
            case "steal":
                return [Steal(victim, token) for victim, token in turn.loot(state)]
            case "monkey":
                return _ROLL
        return ()

    def check(self, state: Race, seat: int, move: Move) -> int:
        if seat != state.turn:
            raise IllegalMove(words("refusals.not_your_turn", seat=state.turn))
        # Tests of the exact type are several times quicker than a `match` on classes.
        if type(move) is Reroll and state.phase == "rolling":
            _check_reroll(state.dice, move.dice)
            return state.next_throw
        if _PHASE_OF[type(move)] != state.phase:
            raise IllegalMove(words(f"refusals.time_to.{state.phase}"))
        if type(move) is Boost:
            if state.boosted:
                raise IllegalMove(words("refusals.one_boost_a_turn"))
            if not state.tokens[seat]["boost"]:
                raise IllegalMove(words("refusals.no_boost"))
        elif type(move) is Steal and (move.seat, move.token) not in turn.loot(state):
            raise IllegalMove(words(f"refusals.no_loot.{move.token}", seat=shown(move.seat)))
        return 0

    def play(self, state: Race, seat: int, move: Move, moment: Moment) -> None:
        if type(move) is Reroll:
            turn.throw(state, move.dice, moment)
        elif type(move) is Start:
            turn.start(state, moment)
        elif type(move) is Stop:
            turn.finish(state, True, moment)
        elif type(move) is Boost:
            turn.boost(state, moment)
        elif type(move) is Steal:
            turn.steal(state, move.seat, move.token, moment)
        elif type(move) is Roll:
            turn.roll_for_the_monkey(state, moment)

    def obey(self, state: Race, order: Order, moment: Moment) -> None:
        """A new level counts from the seat's next press; Resurrects change by the difference."""
        assert isinstance(order, Adjust)
        seat = order.seat
        if not 0 <= seat < len(state.runners):
            raise IllegalMove(f"there is no seat {shown(seat)}")
        try:
            chosen = typed({order.key: order.value}, Options)
        except Misfit as misfit:
            raise IllegalMove(f"that cannot be adjusted: {misfit}") from None
        assert not isinstance(chosen.level, tuple)
        assert not isinstance(chosen.resurrects, tuple)
        if order.key == "level":
            state.levels[seat] = chosen.level
        else:
            _regrant_resurrects(state, seat, chosen.resurrects)

    def deadline(self, state: Race) -> int | None:
        return state.deadline

    def expire(self, state: Race, moment: Moment) -> None:
        turn.finish(state, False, moment)

    def out_of_play(self, state: Race) -> list[int]:
        return [seat for seat, _ in state.outs]

    def can_undo(self, move: Move) -> bool:
        return isinstance(move, Boost | Steal)

    def view(self, state: Race, seats: frozenset[int]) -> RaceView:
        return look(state)

    def winners(self, state: Race) -> list[int] | None:
        return None if state.winner is None else [state.winner]

    def ending(self, state: Race) -> str:
        return _ENDINGS[state.outs[-1][1]] if state.runners_left else "all eaten, the leader last"


@lru_cache(maxsize=2048)
def _after_a_throw(dice: tuple[Face, ...]) -> Menu:
    return _stop_or_reroll(*[die for die, face in enumerate(dice) if face != "monkey"])


@lru_cache(maxsize=256)
def _stop_or_reroll(*free: int) -> Menu:
    sets = (dice for size in range(len(free)) for dice in combinations(free, size + 1))
    return Menu([Stop(), *map(Reroll, sets)])


def _check_reroll(faces: tuple[Face, ...], dice: tuple[int, ...]) -> None:
    if not dice:
        raise IllegalMove(words("refusals.no_dice_picked"))
    previous, last = -1, len(faces) - 1
    for die in dice:
        if not previous < die <= last:
            if 0 <= die <= last:
                raise IllegalMove("list each die once, in ascending order")
            raise IllegalMove(f"there is no die {shown(die)}: they run from 0 to {last}")
        if faces[die] == "monkey":
            raise IllegalMove(words("refusals.die_locked", die=die))
        previous = die


def _regrant_resurrects(race: Race, seat: int, number: int) -> None:
    purse, change = race.tokens[seat], number - race.resurrects[seat]
    if change < 0 and race.phase == "steal":
        raise IllegalMove(words("refusals.magnet_is_pulling"))
    if race.runners[seat] is not None:
        change = max(change, -purse["resurrect"])
        purse["resurrect"] += change
    race.resurrects[seat] += change
