"""What holds through whole games, and what is told of them."""

from hypothesis import given
from hypothesis import strategies as st

from narrow_escape import Game
from narrow_escape.games import new_match
from narrow_escape.games.temple_run import KIT
from tests.games.temple_run.subject import choose
from tests.games.temple_run.table import M, Table


def awards(table):
    feats = KIT.feats(table.match.events, len(table["runners"]))
    return {(feat.seat, feat.title): feat.count for feat in feats}


@given(st.integers(2, 6), st.integers(0, 2**32), st.randoms(use_true_random=True))
def test_tokens_are_conserved_runners_stay_apart_and_everyone_earns_a_feat(players, seed, random):
    match = new_match("temple-run", players=players, seed=seed)
    game = Game(match)
    while game.winners is None:
        view = game.view(None)
        for token, banked in view["bank"].items():
            assert banked + sum(purse[token] for purse in view["tokens"]) == 10
        spaces = [space for space in view["runners"] if space is not None]
        assert len(set(spaces)) == len(spaces) > 1
        first = view["path"]["first"]
        assert first <= view["monkey"] < min(first + 8, *spaces)
        assert max(spaces) < first + 39
        if game.deadline and random.random() < 0.1:
            game.advance(game.deadline)
        else:
            game.play(view["turn"], choose(game.legal_moves(view["turn"]), random))
    assert {feat.seat for feat in KIT.feats(match.events, players)} == set(range(players))


def test_feats_count_what_happened():
    table = Table([8, None, 12, 3], marks={13: "X"})
    table.run(2, 2)
    table.roll(M, M, M)
    table.start(M)
    table.do({"do": "stop"}, at=11_500)
    assert awards(table) == {
        (0, "Dice Juggler"): 1,
        (0, "Fleet Feet"): 5,
        (0, "Leapfrog"): 1,
        (0, "Nine Lives"): 1,
        (1, "Dice Juggler"): 1,
        (1, "Monkey Tamer"): 1,
        (2, "Dice Juggler"): 1,
        (2, "Nerves of Steel"): 1,
        (3, "Brave Heart"): 1,
    }


def test_a_runners_own_monkeys_do_not_make_it_a_monkey_tamer():
    table = Table([8, 1])
    table.run(M)
    assert (0, "Monkey Tamer") not in awards(table)


def test_the_story_of_a_turn():
    table = Table([8, 1])
    table.run(2, M)
    story = [KIT.narrate(event, ["Ana", "Bo"]) for event in table.match.events]
    assert list(filter(None, story)) == [
        "Ana presses the idol.",
        "Ana throws 5 dice and has 2, monkey, blank, blank, blank.",
        "Ana runs from space 8 to 10.",
        "The monkey moves to space 1.",
        "Bo is caught by the monkey, and is out.",
        "Ana is left, and wins.",
    ]
