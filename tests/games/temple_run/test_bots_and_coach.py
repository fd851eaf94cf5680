from collections import Counter
from functools import cache
from itertools import combinations, product
from random import Random

import pytest

from narrow_escape import Game, IllegalMove
from narrow_escape.core.bots import Lookout
from narrow_escape.games import new_match
from narrow_escape.games.temple_run.coach import coach
from narrow_escape.games.temple_run.events import TooSlow
from narrow_escape.games.temple_run.odds import Planner, tally_of
from narrow_escape.lab import make_bot, play_out, simulate

DIE = (0, 0, 1, 1, 2, "monkey")


def rolling(seed):
    """A match in mid-throw, some way into a game."""
    match, random = new_match("temple-run", players=3, seed=seed), Random(seed)
    game = Game(match)
    while game.winners is None:
        if game.view(None)["phase"] == "rolling" and len(match.steps) > seed % 20:
            return match
        game.play(game.to_act[0], random.choice(game.legal_moves(game.to_act[0])))
    return rolling(seed + 1)


@pytest.mark.parametrize("seed", range(0, 60, 5))
def test_the_coachs_odds_match_playing_out_every_throw(seed):
    match = rolling(seed)
    seat, dice = match.state.turn, match.state.dice
    picked = [die for die, face in enumerate(dice) if face != "monkey"][: seed % 4]
    counts = Counter()
    for faces in product(DIE, repeat=len(picked)):
        trial = type(match).replay(match.rules, match.record())
        thrown = dict(zip(picked, faces, strict=True))
        trial.state.dice = tuple(thrown.get(die, face) for die, face in enumerate(dice))
        before = Game(trial).view(None)["tokens"][seat]
        Game(trial).play(seat, {"do": "stop"})
        after = Game(trial).view(None)
        fate = {out["seat"]: out["fate"] for out in after["outs"]}.get(seat)
        spent = after["tokens"][seat]["resurrect"] < before["resurrect"] and fate is None
        saved = any(type(e).__name__ == "Resurrected" for e in trial.events[len(match.events) :])
        gained = sum(after["tokens"][seat].values()) > sum(before.values())
        counts["obstacle"] += spent or saved or fate == "obstacle"
        counts["eaten"] += fate not in (None, "obstacle")
        counts["powerup"] += gained or after["phase"] == "steal"
    expected = {name: count / len(DIE) ** len(picked) for name, count in counts.items()}
    assert coach(Lookout(match).sight(seat), {"dice": picked}) == pytest.approx(expected)


@pytest.mark.parametrize("question", [{"dice": [9]}, {"dice": "all"}, {"die": []}])
def test_the_coach_refuses_a_malformed_question(question):
    match = rolling(0)
    with pytest.raises(IllegalMove):
        coach(Lookout(match).sight(match.state.turn), question)


def test_the_planner_matches_a_plain_search_of_every_reroll():
    def worth(tally):
        return (tally.symbols * 7 % 5) - tally.monkeys

    @cache
    def search(dice, rerolls):
        free = [die for die, face in enumerate(dice) if face != "monkey"] if rerolls else []
        picks = [pick for size in range(len(free)) for pick in combinations(free, size + 1)]
        return max([worth(tally_of(dice)), *(expect(dice, pick, rerolls) for pick in picks)])

    def expect(dice, pick, rerolls):
        kept = tuple(face for die, face in enumerate(dice) if die not in pick)
        throws = list(product(DIE, repeat=len(pick)))
        return sum(search(kept + throw, rerolls - 1) for throw in throws) / len(throws)

    planner = Planner(DIE, 3, worth)
    assert planner.opening_worth(2) == pytest.approx(expect((0, 0, 0), (0, 1, 2), 3))
    for dice in product(set(DIE), repeat=3):
        pick = planner.choose(dice, 2)
        chosen = expect(dice, pick, 2) if pick else worth(tally_of(dice))
        assert chosen == pytest.approx(search(dice, 2))


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_a_bot_is_never_too_slow_even_on_the_hard_level(level):
    match = new_match("temple-run", players=3, seed=1, options={"level": "hard"})
    play_out(Game(match), [make_bot("temple-run", level, seed=seat) for seat in range(3)])
    assert match.winners
    assert not any(isinstance(event, TooSlow) for event in match.events)


@pytest.mark.parametrize(("rival", "least"), [("random", 18), ("normal", 12)])
def test_the_expert_wins_most_of_twenty_games_with_seats_swapped(rival, least):
    wins = 0
    for seat, levels in enumerate([["expert", rival], [rival, "expert"]]):
        wins += simulate("temple-run", levels, games=10, seed=1)["wins"][seat]
    assert wins >= least
