"""An imagined game agrees with the sight, is fair about the rest, and knows no secret."""

import copy
from collections import Counter
from dataclasses import replace as changed
from itertools import islice, permutations
from math import sqrt
from random import Random

import pytest
from msgspec.structs import replace

from narrow_escape import Game, RecordError, SetupError, new_game
from narrow_escape.games import KITS
from narrow_escape.lab import imagine
from narrow_escape.testing.case import Case
from tests.games.dinosaur_escape.subject import SUBJECT as DINOSAUR_ESCAPE
from tests.games.temple_run.subject import SUBJECT as TEMPLE_RUN
from tests.games.throw_me_the_idol.subject import SUBJECT as THROW_ME_THE_IDOL
from tests.support.idol import explore, idol, play_round, start_race, team, win_race

every_setup = pytest.mark.parametrize(
    "case",
    [
        case
        for subject in (DINOSAUR_ESCAPE, TEMPLE_RUN, THROW_ME_THE_IDOL)
        for case in Case.all_of(subject)
        if case.seed == 0
    ],
    ids=str,
)


def sights(case):
    """At several points of a game: the match, and what one of its seats sees."""
    for number, (match, _) in enumerate(case.points()):
        sight = Game(match).sight(number % match.setup.players)
        if sight.view["phase"] != "challenge":
            yield match, sight


def state_of(game):
    return game._match.state


def tell_the_secrets(name, imagined, real):
    if name == "dinosaur-escape":
        imagined.tokens = real.tokens
    elif name == "throw-me-the-idol":
        imagined.piles = real.piles
        for ours, theirs in zip(imagined.teams, real.teams, strict=True):
            ours.tokens = theirs.tokens
            ours.track.deck, ours.track.row = theirs.track.deck, theirs.track.row


def assert_drawn_fairly(sight, look, tickets, draws=1500):
    """`look` gives just the `tickets`, each as often as it is listed, by a chi-squared test."""
    seen = Counter(look(imagine(sight, seed)) for seed in range(draws))
    shares = Counter(tickets)
    assert seen.keys() == shares.keys()
    expected = {thing: draws * count / shares.total() for thing, count in shares.items()}
    misfit = sum((seen[thing] - count) ** 2 / count for thing, count in expected.items())
    freedom = len(shares) - 1
    assert misfit < freedom + 4 * sqrt(2 * freedom)


@every_setup
def test_an_imagined_game_shows_the_same_sight(case):
    for _, sight in sights(case):
        game = imagine(sight, 1)
        assert game.sight(sight.seat) == sight
        assert game.copy().sight(sight.seat) == sight


@every_setup
def test_a_sight_that_missed_the_events_still_gives_its_view(case):
    for _, sight in sights(case):
        again = imagine(replace(sight, events=()), 1).sight(sight.seat)
        assert again.view == sight.view


@every_setup
def test_with_the_true_secrets_and_luck_it_ends_as_the_real_game_does(case):
    *_, (whole, _) = case.points()
    for match, sight in islice(sights(case), 0, None, 4):
        game, kept = imagine(sight, 1), copy.deepcopy(sight)
        tell_the_secrets(case.subject.game, state_of(game), match.copy().state)
        for step in whole.steps[len(match.steps) :]:
            game._match.redo(step)
        assert (game.view(0), sight) == (Game(whole).view(0), kept)


@every_setup
def test_it_depends_on_no_secret_and_not_on_the_luck_to_come(case):
    random = Random(0)
    for match, sight in sights(case):
        other = match.copy()
        case.subject.scramble(other.state, frozenset([sight.seat]), random)
        other.seed += 1
        assert state_of(imagine(Game(other).sight(sight.seat), 5)) == state_of(imagine(sight, 5))


def test_the_real_games_seed_does_not_bring_back_its_secrets():
    for seed in range(20):
        game = new_game("dinosaur-escape", players=1, seed=seed)
        assert state_of(imagine(game.sight(0), seed)).tokens != state_of(game).tokens


def test_without_a_seed_each_game_is_new():
    sight = new_game("dinosaur-escape", players=1, seed=1).sight(0)
    assert len({tuple(state_of(imagine(sight)).tokens) for _ in range(5)}) > 1


@pytest.mark.parametrize("level", ["standard", "beginner"])
def test_tokens_once_seen_stay_and_every_order_of_the_others_is_as_likely(level):
    game = new_game("dinosaur-escape", players=1, seed=2, options={"level": level})
    unflipped = list(range(12))
    while len(unflipped) > 4:
        flips = game.view(0)["phase"] == "flip"
        game.play(0, {"do": "flip", "fern": unflipped.pop(0)} if flips else game.legal_moves(0)[0])
    tokens = state_of(game).tokens
    possible = [(*tokens[:8], *order) for order in permutations(tokens[8:])]
    assert_drawn_fairly(game.sight(0), lambda game: tuple(state_of(game).tokens), possible)


def test_the_dice_to_come_are_fair():
    def first_and_last_die(game):
        game.play(0, {"do": "start"})
        dice = game.view(0)["dice"]
        return dice[0], dice[-1]

    sight = new_game("temple-run", players=2, seed=1).sight(0)
    die = sight.setup["components"]["die"]
    assert_drawn_fairly(sight, first_and_last_die, [(one, other) for one in die for other in die])


def test_every_order_of_a_deck_is_as_likely():
    game = idol()
    start_race(game)
    while team(game)["deck"] > 4:
        explore(game)
    possible = permutations(state_of(game).teams[0].track.deck)
    assert_drawn_fairly(
        game.sight(0), lambda game: tuple(state_of(game).teams[0].track.deck), possible, 600
    )


def test_a_face_down_row_is_any_card_but_the_start_card_whatever_the_other_team_has():
    game = idol()
    first, second = (
        set(range(11)) - {team(game, number)["path"][0]["card"]} for number in range(2)
    )
    assert_drawn_fairly(
        game.sight(0),
        lambda game: tuple(side.track.row[0] for side in state_of(game).teams),
        [(ours, theirs) for ours in first for theirs in second],
    )


def test_the_other_teams_token_is_any_of_the_pile_but_our_own():
    game = idol()
    play_round(game, winner=0)
    play_round(game, winner=1)
    sight = game.sight(0)
    pile = sight.setup["components"]["tokens"]["gold"].copy()
    [ours], [theirs] = (
        [token["value"] for token in side["tokens"] if token["kind"] == "gold"]
        for side in sight.view["teams"]
    )
    assert theirs is None
    pile.remove(ours)

    def their_gold(game):
        [value] = [token.value for token in state_of(game).teams[1].tokens if token.kind == "gold"]
        assert sorted([value, *state_of(game).piles["gold"]]) == sorted(pile)
        return value

    assert_drawn_fairly(sight, their_gold, pile, 800)


def test_an_imagined_game_and_its_copies_have_no_record():
    game = imagine(new_game("temple-run", players=2, seed=1).sight(0))
    for each in (game, game.copy(), imagine(game.sight(0))):
        with pytest.raises(RecordError, match="imagined"):
            each.record()


def test_a_daring_challenge_cannot_be_imagined():
    game = idol()
    win_race(game)
    with pytest.raises(SetupError, match="Daring Challenge"):
        imagine(game.sight(0))


def test_a_game_whose_kit_does_not_say_how_cannot_be_imagined(monkeypatch):
    monkeypatch.setitem(KITS, "temple-run", changed(KITS["temple-run"], imagine=None))
    with pytest.raises(SetupError, match="temple-run cannot be imagined"):
        imagine(new_game("temple-run", players=2).sight(0))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda sight: sight.view, "takes a Sight"),
        (lambda sight: replace(sight, setup={}), "lacks 'game'"),
        (lambda sight: replace(sight, view=sight.view | {"turn": "mine"}), "turn"),
        (lambda sight: replace(sight, events=[{"kind": "flipped"}]), "lacks 'fern'"),
    ],
)
def test_what_is_not_a_whole_sight_is_refused_with_the_cause(spoil, cause):
    with pytest.raises(SetupError, match=cause):
        imagine(spoil(new_game("dinosaur-escape", players=1).sight(0)))
