"""One game of a run. It depends only on the run's seed and its own number."""

import random
import threading

import msgspec

from narrow_escape.core.bots import Bot
from narrow_escape.core.kit import Kit
from narrow_escape.core.match import Match
from narrow_escape.core.playout import RefusedMove, play_match
from narrow_escape.core.record import write_record
from narrow_escape.core.rules import AnySetup
from narrow_escape.games import find_kit
from narrow_escape.lab.entrants import Entrant
from narrow_escape.lab.faults import Fault, Guarded
from narrow_escape.lab.generators import generators_lent, seed_generators
from narrow_escape.lab.own_code import OwnCode, install
from narrow_escape.lab.watchdog import watching

_turn = threading.RLock()
"""Threads take turns with a user's bots, which share the process's modules and generators."""


class Trial(msgspec.Struct, frozen=True):
    """All that a worker needs for any game of a run."""

    game: str
    setup: AnySetup
    seed: int
    entrants: list[Entrant]
    lineups: list[tuple[int, ...]]
    """The entrant at each seat. The games go round them, with one seed for each round."""
    games: int
    code: OwnCode
    records: str | None
    """Their folder, on the machine that began the run."""

    @property
    def own_bots(self) -> list[str]:
        """The names of those that are the user's."""
        return [*dict.fromkeys(one.name for one in self.entrants if one.level is None)]

    def lineup(self, number: int) -> tuple[int, ...]:
        return self.lineups[number % len(self.lineups)]


class Forfeit(msgspec.Struct, frozen=True):
    bot: str
    seat: int
    cause: str
    seed: int
    """The game's own, as `new_game` takes it."""
    game: int
    """Its place in the run, from 1, as in the name of its record."""


class Outcome(msgspec.Struct, gc=False):
    number: int
    winners: list[int]
    moves: int
    milliseconds: int
    ending: str
    forfeit: Forfeit | None
    record: bytes | None


def play_games(trial: Trial, numbers: range) -> list[Outcome]:
    if not trial.own_bots:
        return [_play_game(trial, number) for number in numbers]
    with _turn, generators_lent():
        install(trial.code)
        return [_play_game(trial, number) for number in numbers]


def _play_game(trial: Trial, number: int) -> Outcome:
    kit = find_kit(trial.game)
    seeds = random.Random(f"{trial.seed}/{number // len(trial.lineups)}")
    match = Match(kit.rules, trial.setup, seeds.getrandbits(53))
    seated = [trial.entrants[index] for index in trial.lineup(number)]
    forfeit = None
    try:
        _play(kit, match, seated, seeds)
    except Fault as fault:
        forfeit = Forfeit(seated[fault.seat].name, fault.seat, str(fault), match.seed, number + 1)
        winners, ending = _rivals(kit, trial.lineup(number), fault.seat), "forfeit"
    else:
        winners = match.winners or []
        ending = "unfinished" if match.winners is None else kit.rules.ending(match.state)
    moves = sum(step.move is not None for step in match.steps)
    record = msgspec.json.encode(write_record(match.record())) if trial.records else None
    return Outcome(number, winners, moves, match.now, ending, forfeit, record)


def _play(kit: Kit, match: Match, seated: list[Entrant], seeds: random.Random) -> None:
    # Importing may draw from the generators, and happens only in a worker's first game.
    makers = {seat: one.maker() for seat, one in enumerate(seated) if one.level is None}
    own_seeds = [seeds.random() for _ in seated]
    if makers:
        seed_generators(seeds.getrandbits(32))
    guarded = {seat: Guarded(maker, seat) for seat, maker in makers.items()}
    bots: list[Bot] = [
        kit.make_bot(one.level, random.Random(own_seeds[seat])) if one.level else guarded[seat]
        for seat, one in enumerate(seated)
    ]
    names = {
        f"{seated[seat].name} (seed {match.seed}, seat {seat})": guarded[seat] for seat in guarded
    }
    try:
        with watching(names):
            play_match(match, bots, apart=guarded)
    except RefusedMove as refusal:
        if refusal.seat not in guarded:
            raise
        raise Fault(refusal.seat, f"made an illegal move: {refusal}") from None
    for seat in match.rules.to_act(match.state) if match.winners is None else ():
        if seat in guarded and guarded[seat].is_waiting:
            raise Fault(seat, "returned None, when the game could not go on without its move")


def _rivals(kit: Kit, lineup: tuple[int, ...], offender: int) -> list[int]:
    """Who wins a forfeited game: the other side, if there is just one."""
    seats = range(len(lineup))
    sides = [seat % len(kit.teams) for seat in seats] if kit.teams else lineup
    if kit.cooperative or len(set(sides)) != 2:
        return []
    return [seat for seat in seats if sides[seat] != sides[offender]]
