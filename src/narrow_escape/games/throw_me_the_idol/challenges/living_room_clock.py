"""The living room's timer, stopwatch and caller. They run on game time, so a pause holds them."""

from narrow_escape.core.errors import IllegalMove
from narrow_escape.core.rules import Moment
from narrow_escape.games.throw_me_the_idol.challenges.deck import Prop
from narrow_escape.games.throw_me_the_idol.challenges.living_room_moves import (
    MOST_SECONDS,
    StartClock,
    StopClock,
)
from narrow_escape.games.throw_me_the_idol.challenges.living_room_state import Timer
from narrow_escape.games.throw_me_the_idol.challenges.state import Challenge
from narrow_escape.games.throw_me_the_idol.words import words

_COUNT_IN = 2400
_BETWEEN_CALLS = 1900
_DECOYS: tuple[Prop, ...] = ("whip", "arrow", "tarantula", "sandbag", "blindfold")
_STOPWATCHES = ("longest", "fastest")


def check_start(challenge: Challenge, move: StartClock) -> None:
    kind, timer = challenge.entry.room.clock, challenge.living_room.timer
    if kind is None or (kind == "countdown") != (move.seconds > 0):
        raise IllegalMove(words("challenges.refusals.no_such_clock"))
    if timer and timer.running:
        raise IllegalMove(words("challenges.refusals.clock_runs"))


def check_stop(challenge: Challenge, move: StopClock) -> None:
    timer = challenge.living_room.timer
    if move.team is not None and challenge.entry.room.clock not in _STOPWATCHES:
        raise IllegalMove(words("challenges.refusals.no_such_clock"))
    if not (timer and timer.running) or (move.team is not None and timer.stops[move.team]):
        raise IllegalMove(words("challenges.refusals.clock_stands"))


def start(challenge: Challenge, move: StartClock, moment: Moment) -> None:
    started = moment.now + _COUNT_IN
    timer = Timer(started=started, ends=started + 1000 * (move.seconds or MOST_SECONDS))
    if challenge.entry.room.clock == "caller":
        decoys = moment.chance.shuffled(_DECOYS)[: moment.chance.below(len(_DECOYS))]
        props: list[Prop] = [*decoys, "idol"]
        timer.calls = tuple((number * _BETWEEN_CALLS, prop) for number, prop in enumerate(props))
        timer.ends = started + len(props) * _BETWEEN_CALLS
    challenge.living_room.timer = timer


def stop(challenge: Challenge, move: StopClock, moment: Moment) -> None:
    timer = challenge.living_room.timer
    if timer is None or move.team is None:
        challenge.living_room.timer = None
    elif moment.now <= timer.started:
        raise IllegalMove(words("challenges.refusals.clock_stands"))
    else:
        timer.stops[move.team] = moment.now - timer.started
        timer.running = None in timer.stops


def run_out(challenge: Challenge, moment: Moment) -> None:
    timer = challenge.living_room.timer
    assert timer is not None
    timer.running = False
    if challenge.entry.room.clock in _STOPWATCHES:
        timer.stops = [time or moment.now - timer.started for time in timer.stops]
