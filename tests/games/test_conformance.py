"""What must hold for every game, checked over seeded random games."""

import copy
import json
from functools import cache
from importlib import import_module
from random import Random

import pytest

from narrow_escape import Game, IllegalMove, new_game, replay
from narrow_escape.core.plain import plain
from narrow_escape.games import KITS, new_match

MAX_STEPS = 20_000
POINTS = 25
"""How many points of each game get the checks that need a copy of it."""


def subject_of(name):
    folder = type(KITS[name].rules).__module__.split(".")[2]
    return import_module(f"tests.games.{folder}.subject").SUBJECT


CASES = [
    pytest.param((name, index, seed), id=f"{name}-setup{index}-seed{seed}")
    for name in KITS
    for index in range(len(subject_of(name).setups))
    for seed in range(subject_of(name).seeds)
]
pytestmark = pytest.mark.parametrize("case", CASES)


def start(case):
    name, index, seed = case
    return new_match(name, seed=seed, **subject_of(name).setups[index])


def take(game, action):
    if action is None:
        game.advance(game.deadline)
    else:
        game.play(*action)


@cache
def script(case):
    """A whole random game: each action is `(seat, move)`, or `None` to let a deadline pass."""
    game, random, actions = Game(start(case)), Random(str(case)), []
    choose = subject_of(case[0]).choose or (lambda legal, random: random.choice(legal))
    while game.winners is None:
        assert len(actions) < MAX_STEPS, "the game does not end"
        if not game.to_act or (game.deadline is not None and random.random() < 0.05):
            actions.append(None)
        else:
            seat = random.choice(game.to_act)
            actions.append((seat, choose(game.legal_moves(seat), random)))
        take(game, actions[-1])
    return actions


def points(case):
    """The match at several points, with the actions that are still to come."""
    match, actions = start(case), script(case)
    chosen = set(Random(0).sample(range(len(actions)), min(POINTS, len(actions))))
    for done, action in enumerate(actions):
        if done == 0 or done in chosen:
            yield match, actions[done:]
        take(Game(match), action)
    yield match, []


def twin(match):
    return type(match).replay(match.rules, match.record())


def readers(match):
    return [None, *range(match.setup.players)]


def everything(match):
    game = Game(match)
    views = [game.view(seat) for seat in readers(match)]
    return views, game.record(), plain(match.events), copy.deepcopy(match.state)


def test_the_seats_to_act_are_those_with_a_legal_move(case):
    match = start(case)
    game = Game(match)
    for action in script(case):
        seats = range(match.setup.players)
        assert game.to_act == [seat for seat in seats if game.legal_moves(seat)]
        assert game.to_act or game.deadline is not None
        assert game.deadline is None or game.deadline > game.now
        take(game, action)
    assert (game.to_act, game.deadline, game.view(None)["phase"]) == ([], None, "over")
    assert game.winners == sorted(set(game.winners))
    assert match.rules.ending(match.state)


def test_every_listed_move_is_accepted(case):
    random = Random(1)
    for match, _ in points(case):
        game = Game(match)
        listed = [(seat, move) for seat in game.to_act for move in game.legal_moves(seat)]
        for seat, move in listed:
            earliest = match.earliest(seat, match.read_move(move))
            assert game.deadline is None or earliest < game.deadline
        for seat, move in random.sample(listed, min(3, len(listed))):
            other = twin(match)
            Game(other).play(seat, json.loads(json.dumps(move)))
            assert len(other.steps) == len(match.steps) + 1


def test_pages_are_offered_only_legal_moves(case):
    for match, _ in points(case):
        for seat in range(match.setup.players):
            legal = Game(match).legal_moves(seat)
            assert all(
                move in legal for move in plain(match.rules.offered_moves(match.state, seat))
            )


def test_a_refused_move_changes_nothing(case):
    for match, _ in points(case):
        game, before = Game(match), everything(match)
        attempts = [(seat, {"do": "roll"}, None) for seat in (-1, match.setup.players, True, "0")]
        for seat in range(match.setup.players):
            legal = game.legal_moves(seat)
            attempts += [(seat, junk, None) for junk in (None, [], {}, {"do": 1}, {"do": "fly"})]
            for move in legal[:2]:
                attempts += [(seat, move | {"extra": 1}, None), (seat, move, game.now - 1)]
                attempts += [(seat, move | {key: {"x": None}}, None) for key in move]
                attempts += [(seat, move, game.now + 0.5)]
                attempts += [(seat, move, game.deadline)] if game.deadline is not None else []
        for attempt in attempts:
            with pytest.raises(IllegalMove):
                game.play(*attempt)
        assert everything(match) == before


def test_a_move_of_a_kind_that_is_not_listed_is_refused(case):
    seen = {action[1]["do"]: action[1] for action in script(case) if action}
    for match, _ in points(case):
        game, before = Game(match), everything(match)
        for seat in range(match.setup.players):
            for kind in seen.keys() - {move["do"] for move in game.legal_moves(seat)}:
                with pytest.raises(IllegalMove):
                    game.play(seat, seen[kind])
        assert everything(match) == before


def test_a_record_replays_at_any_point_and_play_goes_on_alike(case):
    endings = []
    for number, (match, rest) in enumerate(points(case)):
        game = Game(match)
        again = replay(json.loads(json.dumps(game.record())))
        assert again.record() == game.record()
        assert all(again.view(seat) == game.view(seat) for seat in readers(match))
        if number % 8 == 0 or not rest:
            for action in rest:
                take(again, action)
            endings.append(again.record())
    assert all(ending == endings[-1] for ending in endings)


def test_a_record_does_not_depend_on_how_chance_was_made(case):
    name, index, seed = case
    game = new_game(name, seed=seed, **subject_of(name).setups[index])
    for action in script(case):
        take(game, action)
    reseeded = game.record() | {"seed": seed + 1}
    del reseeded["checksum"]
    assert replay(reseeded).view(None) == game.view(None)


def test_no_view_or_offer_depends_on_a_secret_that_its_reader_may_not_know(case):
    random = Random(2)
    for match, _ in points(case):
        everyone = range(match.setup.players)
        for seats in {frozenset(), frozenset(everyone), *(frozenset([n]) for n in everyone[:4])}:
            rules, other = match.rules, copy.deepcopy(match.state)
            subject_of(case[0]).scramble(other, seats, random)
            assert plain(rules.view(other, seats)) == plain(rules.view(match.state, seats))
            for seat in everyone:
                assert rules.offered_moves(other, seat) == rules.offered_moves(match.state, seat)
                assert rules.prompt(other, seat) == rules.prompt(match.state, seat)


def test_rules_that_say_all_seats_see_alike_are_right(case):
    for match, _ in points(case):
        views = [Game(match).view(seat) for seat in readers(match)]
        assert not match.rules.seats_see_alike or views == views[:1] * len(views)


def test_no_event_depends_on_a_secret_unless_the_move_reveals_it(case):
    subject, random = subject_of(case[0]), Random(3)
    for match, rest in points(case):
        if not rest or subject.reveals(rest[0] and rest[0][1]):
            continue
        honest, scrambled = twin(match), twin(match)
        subject.scramble(scrambled.state, frozenset(), random)
        take(Game(honest), rest[0])
        take(Game(scrambled), rest[0])
        assert plain(scrambled.events) == plain(honest.events)


def test_the_story_can_be_told(case):
    *_, (match, _) = points(case)
    names = [f"Player {seat}" for seat in range(match.setup.players)]
    story = [KITS[case[0]].narrate(event, names) for event in match.events]
    assert any(line and "Player" in line for line in story)
