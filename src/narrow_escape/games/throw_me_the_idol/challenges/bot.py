"""A bot that plays challenges through the same moves and inputs as people."""

from random import Random

from msgspec.structs import replace

from narrow_escape.core.bots import Decision, Level, Sight
from narrow_escape.core.plain import Plain, plain, typed
from narrow_escape.games.throw_me_the_idol.challenges.card import (
    AnyCard,
    AnyTrial,
    Trial,
    find_card,
)
from narrow_escape.games.throw_me_the_idol.challenges.deck import possible_scores
from narrow_escape.games.throw_me_the_idol.challenges.living_room import imagined_score
from narrow_escape.games.throw_me_the_idol.challenges.living_room_moves import Report
from narrow_escape.games.throw_me_the_idol.challenges.moves import Attempt, Compete, Go
from narrow_escape.games.throw_me_the_idol.challenges.tries import read_input

_READING = 6000
_BREATH = 500
_VERDICT = 3500
_LEAD_IN = 1500


class ChallengeBot:
    def __init__(self, level: Level, random: Random) -> None:
        self._level = level
        self._random = random

    def decide(self, sight: Sight) -> Decision | None:
        challenge = sight.view["challenge"]
        moves = [move for move in sight.legal if move["do"] not in ("pick", "swap")]
        if not moves:
            return None
        match challenge["stage"]:
            case "brief":
                seats = {seat for lane in challenge["lanes"] for seat in lane["cast"].values()}
                return Decision(plain(Compete()), _pause(sight, seats, _READING))
            case "set":
                seats = {lane["actor"] for lane in challenge["lanes"]}
                return Decision(plain(Go()), _pause(sight, seats, _BREATH))
            case "try":
                return Decision(self._attempt(sight, challenge, moves), _LEAD_IN)
        # Only people can say what happened in their living room.
        return None if sight.people else Decision(self._report(challenge, moves), _READING)

    def _attempt(self, sight: Sight, challenge: Plain, moves: list[Plain]) -> Plain:
        if self._level == "random":
            return moves[0]
        card = find_card(challenge["id"])
        lane = next(lane for lane in challenge["lanes"] if lane["actor"] == sight.seat)
        made = card.bot(_read_trial(card, lane["trial"]), self._level, self._random)
        move: Plain = plain(Attempt(plain(made)))
        return move

    def _report(self, challenge: Plain, moves: list[Plain]) -> Plain:
        """With nobody in the room, imagine tries that go about as they would on screen."""
        shape = challenge["shape"]
        if self._level != "random" and shape in ("ladder", "block"):
            first, second = (imagined_score(self._level, self._random) for _ in range(2))
            fitting = possible_scores(shape, challenge["race_winners"])
            move: Plain = plain(Report((first, second) if shape == "ladder" else fitting[first]))
            if move in moves:
                return move
        return self._random.choice(moves)


def _read_trial(card: AnyCard, data: Plain) -> AnyTrial:
    trial: AnyTrial = typed(data, Trial[card.params])  # type: ignore[name-defined]
    inputs = tuple(read_input(card, step, made) for step, made in enumerate(trial.inputs))
    return replace(trial, inputs=inputs)


def _pause(sight: Sight, answering: set[int], usual: int) -> int:
    """Where a person must answer too, the person sets the pace."""
    return _BREATH if answering & sight.people else usual + _time_to_watch(sight)


def _time_to_watch(sight: Sight) -> int:
    """How long pages need to act out what has just happened."""
    last = sight.events[-1]
    if last["kind"] == "challenge_judged":
        acted = [(each["cast"], each["trial"]) for each in last["outcomes"]]
    elif last["kind"] == "challenge_acted":
        acted = [(last["cast"], last["trial"])]
    else:
        return 0
    card = find_card(last["card"])
    # A person's input was watched as it was made; a bot's is acted out afterwards.
    unseen = [
        card.lasts(_read_trial(card, trial))
        for cast, trial in acted
        if trial["inputs"] and cast[card.steps[len(trial["inputs"]) - 1].role] not in sight.people
    ]
    return max(unseen, default=0) + (_VERDICT if last["kind"] == "challenge_judged" else 1000)
