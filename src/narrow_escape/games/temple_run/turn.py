"""A turn, step by step. Each function carries out a move that has been checked."""

from functools import cache, lru_cache

from narrow_escape.core.rules import Moment
from narrow_escape.games.temple_run import events
from narrow_escape.games.temple_run.box import (
    MAGNET,
    OBSTACLE,
    PLAIN,
    POWERUPS,
    TILES,
    TOKENS,
    Face,
    Token,
)
from narrow_escape.games.temple_run.events import Fate
from narrow_escape.games.temple_run.state import Purse, Race


def boost(race: Race, moment: Moment) -> None:
    _hand_over("boost", race.tokens[race.turn], race.bank)
    race.boosted = True
    moment.tell(events.Boosted(race.turn))


def start(race: Race, moment: Moment) -> None:
    """Press the idol and throw every die."""
    race.phase = "rolling"
    race.time_limit = limit = race.time_allowed()
    race.deadline = None if limit is None else moment.now + limit
    moment.tell(events.Started(race.turn, race.deadline))
    throw(race, _all(race.box.dice), moment)


def throw(race: Race, thrown: tuple[int, ...], moment: Moment) -> None:
    dice = [*race.dice] or [0] * race.box.dice
    moment.chance.pick_again(race.box.die, dice, thrown)
    race.dice = fallen = tuple(dice)
    race.next_throw = moment.now + race.throw_time
    moment.tell(events.Threw(race.turn, thrown, fallen))


def finish(race: Race, in_time: bool, moment: Moment) -> None:
    """Runners move first, then the monkey; a powerup is collected last."""
    before = race.runners[race.turn]
    assert before is not None
    landed = _run_ahead(race, before, moment) if in_time else _fall_behind(race, before, moment)
    race.deadline = race.time_limit = None
    mark = race.path.mark(landed)
    if landed == race.monkey:
        _go_out(race, race.turn, "backed", moment)
    elif mark == OBSTACLE:
        _survive_obstacle(race, landed, moment)
    while _at_the_end_of_the_table(race) and race.runners_left > 1:
        _move_monkey(race, race.path.first_space(race.tile + 1), moment, jump=True)
    _chase(race, moment)
    has_run = landed != before and race.runners[race.turn] is not None
    if mark != PLAIN and has_run and race.runners_left > 1:
        _take_powerup(race, mark, moment)
    if race.phase != "steal":
        _end_turn(race, moment)


def steal(race: Race, victim: int, token: Token, moment: Moment) -> None:
    _hand_over(token, race.tokens[victim], race.tokens[race.turn])
    moment.tell(events.Stole(race.turn, victim, token))
    _end_turn(race, moment)


def roll_for_the_monkey(race: Race, moment: Moment) -> None:
    throw(race, _all(race.box.dice), moment)
    _chase(race, moment)
    _end_turn(race, moment)


def loot(race: Race) -> list[tuple[int, Token]]:
    """What a magnet could pull, and from whom."""
    return [
        (seat, token)
        for seat, purse in enumerate(race.tokens)
        for token in TOKENS
        if purse[token] and seat != race.turn
    ]


@cache
def _all(dice: int) -> tuple[int, ...]:
    return tuple(range(dice))


def _run_ahead(race: Race, space: int, moment: Moment) -> int:
    spare = None if race.deadline is None else race.deadline - moment.now
    moment.tell(events.Stopped(race.turn, spare))
    symbols = _symbols(race.dice)
    end = counted = space + (2 * symbols if race.boosted else symbols)
    while symbols and end in race.runners:
        end += 1
    race.runners[race.turn] = end
    moment.tell(events.Ran(race.turn, space, end, end - counted))
    return end


@lru_cache(maxsize=2048)
def _symbols(dice: tuple[Face, ...]) -> int:
    return sum(face for face in dice if face != "monkey")


def _fall_behind(race: Race, space: int, moment: Moment) -> int:
    moment.tell(events.TooSlow(race.turn))
    end = min(other for other in race.runners if other is not None) - 1
    race.runners[race.turn] = end
    moment.tell(events.FellBack(race.turn, space, end))
    return end


def _survive_obstacle(race: Race, space: int, moment: Moment) -> None:
    purse = race.tokens[race.turn]
    if purse["resurrect"]:
        _hand_over("resurrect", purse, race.bank)
        moment.tell(events.Resurrected(race.turn, space))
    else:
        _go_out(race, race.turn, "obstacle", moment)


def _at_the_end_of_the_table(race: Race) -> bool:
    space = race.runners[race.turn]
    return space is not None and space >= race.path.first_space(race.tile + TILES) - 1


def _chase(race: Race, moment: Moment) -> None:
    monkeys = race.dice.count("monkey")
    if monkeys and race.runners_left > 1:
        _move_monkey(race, race.monkey + monkeys, moment, jump=False)


def _move_monkey(race: Race, end: int, moment: Moment, *, jump: bool) -> None:
    """It eats whom it reaches or passes, from the back, and the tiles that it leaves flip."""
    moment.tell(events.MonkeyMoved(race.turn, race.monkey, end, jump))
    race.monkey = end
    for space in sorted([space for space in race.runners if space is not None and space <= end]):
        _go_out(race, race.runners.index(space), "left behind" if jump else "eaten", moment)
    while end >= race.path.first_space(race.tile + 1):
        moment.tell(events.TileFlipped(race.tile))
        race.tile += 1


def _go_out(race: Race, seat: int, fate: Fate, moment: Moment) -> None:
    space, purse = race.runners[seat], race.tokens[seat]
    assert space is not None
    race.runners[seat] = None
    race.outs.append((seat, fate))
    for token in TOKENS:
        _hand_over(token, purse, race.bank, purse[token])
    moment.tell(events.WentOut(seat, space, fate))


def _take_powerup(race: Race, mark: str, moment: Moment) -> None:
    token = POWERUPS.get(mark)
    if token and race.bank[token]:
        _hand_over(token, race.bank, race.tokens[race.turn])
        moment.tell(events.Collected(race.turn, token))
    elif mark == MAGNET and loot(race):
        race.phase = "steal"
    elif token or mark == MAGNET:
        moment.tell(events.FoundNothing(race.turn, token))


def _hand_over(token: Token, giver: Purse, taker: Purse, count: int = 1) -> None:
    giver[token] -= count
    taker[token] += count


def _end_turn(race: Race, moment: Moment) -> None:
    race.boosted = False
    race.next_throw = moment.now
    if race.runners_left < 2:
        alive = [seat for seat, space in enumerate(race.runners) if space is not None]
        race.winner = alive[0] if alive else race.outs[-1][0]
        race.phase = "over"
        moment.tell(events.Won(race.winner, eaten_last=not alive))
        return
    race.turn = (race.turn + 1) % len(race.runners)
    if race.turn == 0:
        race.round += 1
    race.phase = "monkey" if race.runners[race.turn] is None else "ready"
