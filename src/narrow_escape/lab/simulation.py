"""Simulations and tournaments: checking what is asked for, and running it."""

from collections import Counter
from concurrent.futures import Executor
from itertools import permutations
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from narrow_escape.core.errors import SetupError, shown
from narrow_escape.core.integers import as_int
from narrow_escape.core.match import Match
from narrow_escape.core.plain import Plain, plain
from narrow_escape.core.rules import AnySetup
from narrow_escape.core.setup import check_seed, make_setup
from narrow_escape.games import choose_components, find_kit
from narrow_escape.lab.batches import run_trial
from narrow_escape.lab.entrants import BotList, Entrant, read_entrants
from narrow_escape.lab.own_code import OwnCode
from narrow_escape.lab.report import summarise
from narrow_escape.lab.trial import Trial

MOST_GAMES = 10_000_000
MOST_ENTRANTS = 64


class Conditions(NamedTuple):
    """As for `new_game`, but the seed is the whole run's."""

    games: int
    """For each line-up."""
    players: int | None
    seed: int | None
    options: Plain | None
    components: str | PathLike[str] | None
    box: str | None
    records: str | PathLike[str] | None


def simulate(
    game: str,
    bots: BotList = "normal",
    *,
    games: int = 1000,
    players: int | None = None,
    seed: int | None = None,
    options: Plain | None = None,
    components: str | PathLike[str] | None = None,
    box: str | None = None,
    records: str | PathLike[str] | None = None,
    executor: Executor | None = None,
) -> Plain:
    """Let bots play each other. The result is what `narrow-escape simulate --json` prints."""
    conditions = Conditions(games, players, seed, options, components, box, records)
    trial = plan_simulation(game, bots, conditions)
    report: Plain = plain(summarise(trial, run_trial(trial, executor)))
    return report


def tournament(
    game: str,
    bots: BotList,
    *,
    games: int = 100,
    players: int | None = None,
    seed: int | None = None,
    options: Plain | None = None,
    components: str | PathLike[str] | None = None,
    box: str | None = None,
    records: str | PathLike[str] | None = None,
    executor: Executor | None = None,
) -> Plain:
    """Rate bots, on `games` seeds. The result is what `narrow-escape tournament --json` prints."""
    from narrow_escape.lab.standings import rank  # With it comes SciPy, which is slow to load.

    conditions = Conditions(games, players, seed, options, components, box, records)
    trial = plan_tournament(game, bots, conditions)
    standings: Plain = plain(rank(trial, run_trial(trial, executor)))
    return standings


def plan_simulation(game: str, bots: BotList, conditions: Conditions) -> Trial:
    """Check everything before the first game, or raise `SetupError`."""
    entrants, code = read_entrants(bots)
    setup = _set_up(game, conditions, usual_players=max(2, len(entrants)))
    if len(entrants) not in (1, setup.players):
        raise SetupError(f"give one bot level, or one for each of the {setup.players} seats")
    seated = [replace(one, name=one.level or one.name) for one in entrants]
    seated *= setup.players // len(seated)
    return _trial(game, setup, seated, [tuple(range(setup.players))], code, conditions)


def plan_tournament(game: str, bots: BotList, conditions: Conditions) -> Trial:
    """Two bots take alternate seats, as teams do. In a cooperative game, one takes them all."""
    entrants, code = read_entrants(bots)
    kit = find_kit(game)
    setup = _set_up(game, conditions, usual_players=max(2, kit.rules.players[0]))
    sides = 1 if kit.cooperative else 2
    if not sides <= len(entrants) <= MOST_ENTRANTS:
        raise SetupError(f"a tournament of {game} takes {sides} to {MOST_ENTRANTS} bots")
    if setup.players < sides:
        raise SetupError(f"a tournament of {game} needs two players or more")
    lineups = [
        tuple(chosen[seat % sides] for seat in range(setup.players))
        for chosen in permutations(range(len(entrants)), sides)
    ]
    return _trial(game, setup, _told_apart(entrants), lineups, code, conditions)


def _trial(
    game: str,
    setup: AnySetup,
    entrants: list[Entrant],
    lineups: list[tuple[int, ...]],
    code: OwnCode,
    conditions: Conditions,
) -> Trial:
    seed, games = check_seed(conditions.seed), _check_games(conditions.games) * len(lineups)
    records = None if conditions.records is None else str(Path(conditions.records))
    return Trial(game, setup, seed, entrants, lineups, games, code, records)


def _told_apart(entrants: list[Entrant]) -> list[Entrant]:
    seen: Counter[str] = Counter()
    named = []
    for entrant in entrants:
        seen[entrant.name] += 1
        count = seen[entrant.name]
        named.append(entrant if count == 1 else replace(entrant, name=f"{entrant.name} ({count})"))
    return named


def _set_up(game: str, conditions: Conditions, usual_players: int) -> AnySetup:
    kit, players = find_kit(game), conditions.players
    box = choose_components(kit, conditions.components, conditions.box)
    players = usual_players if players is None else players
    setup = make_setup(kit.rules, players, conditions.options, box)
    Match(kit.rules, setup, 0)  # Only the rules know whether the options suit this many players.
    return setup


def _check_games(games: object) -> int:
    games = as_int(games)
    if type(games) is not int or not 1 <= games <= MOST_GAMES:
        raise SetupError(f"games is a whole number from 1 to {MOST_GAMES}, not {shown(games)}")
    return games
