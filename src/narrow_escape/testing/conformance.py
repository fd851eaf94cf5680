"""What must hold for every game, checked over seeded random games."""

import copy
import json
from random import Random
from typing import Any, ClassVar

import pytest

from narrow_escape import Game, IllegalMove, new_game, replay
from narrow_escape.core.match import Match
from narrow_escape.core.plain import plain
from narrow_escape.games import find_kit
from narrow_escape.testing.case import Case, take
from narrow_escape.testing.subject import Subject

_JUNK: tuple[object, ...] = (None, [], {}, {"do": 1}, {"do": "no such move"})


class Conformance:
    """Subclass it under a name that begins with `Test`, and set `subject`."""

    subject: ClassVar[Subject]

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        if "case" in metafunc.fixturenames:
            metafunc.parametrize("case", Case.all_of(self.subject), ids=str)

    def test_the_seats_to_act_are_those_with_a_legal_move(self, case: Case) -> None:
        match = case.start()
        game = Game(match)
        for action in case.script:
            seats = range(match.setup.players)
            assert game.to_act == [seat for seat in seats if game.legal_moves(seat)]
            assert game.to_act or game.deadline is not None
            assert game.deadline is None or game.deadline > game.now
            take(game, action)
        assert (game.to_act, game.deadline, game.view(None)["phase"]) == ([], None, "over")
        assert game.winners == sorted(set(game.winners or ()))
        assert match.rules.ending(match.state)

    def test_every_listed_move_is_accepted(self, case: Case) -> None:
        random = Random(1)
        for match, _ in case.points():
            game = Game(match)
            listed = [(seat, move) for seat in game.to_act for move in game.legal_moves(seat)]
            for seat, move in listed:
                earliest = match.earliest(seat, match.read_move(move))
                assert game.deadline is None or earliest < game.deadline
            for seat, move in random.sample(listed, min(3, len(listed))):
                other = _twin(match)
                Game(other).play(seat, json.loads(json.dumps(move)))
                assert len(other.steps) == len(match.steps) + 1

    def test_pages_are_offered_only_legal_moves(self, case: Case) -> None:
        for match, _ in case.points():
            for seat in range(match.setup.players):
                legal = Game(match).legal_moves(seat)
                assert all(
                    move in legal for move in plain(match.rules.offered_moves(match.state, seat))
                )

    def test_a_refused_move_changes_nothing(self, case: Case) -> None:
        some_move = next(action[1] for action in case.script if action)
        for match, _ in case.points():
            game, before = Game(match), _everything(match)
            attempts: list[tuple[Any, Any, Any]] = [
                (seat, some_move, None) for seat in (-1, match.setup.players, True, "0")
            ]
            for seat in range(match.setup.players):
                legal = game.legal_moves(seat)
                attempts += [(seat, junk, None) for junk in _JUNK]
                for move in legal[:2]:
                    attempts += [(seat, move | {"extra": 1}, None), (seat, move, game.now - 1)]
                    attempts += [(seat, move | {key: {"x": None}}, None) for key in move]
                    attempts += [(seat, move, game.now + 0.5)]
                    attempts += [(seat, move, game.deadline)] if game.deadline is not None else []
            for attempt in attempts:
                with pytest.raises(IllegalMove):
                    game.play(*attempt)
            assert _everything(match) == before

    def test_a_move_of_a_kind_that_is_not_listed_is_refused(self, case: Case) -> None:
        seen = {action[1]["do"]: action[1] for action in case.script if action}
        for match, _ in case.points():
            game, before = Game(match), _everything(match)
            for seat in range(match.setup.players):
                for kind in seen.keys() - {move["do"] for move in game.legal_moves(seat)}:
                    with pytest.raises(IllegalMove):
                        game.play(seat, seen[kind])
            assert _everything(match) == before

    def test_a_record_replays_at_any_point_and_play_goes_on_alike(self, case: Case) -> None:
        endings = []
        for number, (match, rest) in enumerate(case.points()):
            game = Game(match)
            again = replay(json.loads(json.dumps(game.record())))
            assert again.record() == game.record()
            assert all(again.view(seat) == game.view(seat) for seat in _readers(match))
            if number % 8 == 0 or not rest:
                for action in rest:
                    take(again, action)
                endings.append(again.record())
        assert all(ending == endings[-1] for ending in endings)

    def test_a_copy_is_exact_and_play_on_it_leaves_its_original_alone(self, case: Case) -> None:
        copies = [case.start()]
        for action in case.script:
            copies.append(copies[-1].copy())
            take(Game(copies[-1]), action)
        for match, rest in case.points():
            left_behind = copies[-1 - len(rest)]
            assert left_behind.state == match.state
            assert (left_behind.steps, left_behind.events) == (match.steps, match.events)

    def test_a_record_does_not_depend_on_how_chance_was_made(self, case: Case) -> None:
        game = new_game(case.subject.game, seed=case.seed, **case.setup)
        for action in case.script:
            take(game, action)
        reseeded = game.record() | {"seed": case.seed + 1}
        del reseeded["checksum"]
        assert replay(reseeded).view(None) == game.view(None)

    def test_no_view_or_offer_depends_on_a_secret_that_its_reader_may_not_know(
        self, case: Case
    ) -> None:
        random = Random(2)
        for match, _ in case.points():
            everyone = range(match.setup.players)
            for seats in {
                frozenset(),
                frozenset(everyone),
                *(frozenset([n]) for n in everyone[:4]),
            }:
                rules, other = match.rules, copy.deepcopy(match.state)
                case.subject.scramble(other, seats, random)
                assert plain(rules.view(other, seats)) == plain(rules.view(match.state, seats))
                for seat in everyone:
                    assert rules.offered_moves(other, seat) == rules.offered_moves(
                        match.state, seat
                    )
                    assert rules.prompt(other, seat) == rules.prompt(match.state, seat)

    def test_rules_that_say_all_seats_see_alike_are_right(self, case: Case) -> None:
        for match, _ in case.points():
            views = [Game(match).view(seat) for seat in _readers(match)]
            assert not match.rules.seats_see_alike or views == views[:1] * len(views)

    def test_no_event_depends_on_a_secret_unless_the_move_reveals_it(self, case: Case) -> None:
        subject, random = case.subject, Random(3)
        for match, rest in case.points():
            if not rest or subject.reveals(rest[0][1] if rest[0] else None):
                continue
            honest, scrambled = _twin(match), _twin(match)
            subject.scramble(scrambled.state, frozenset(), random)
            take(Game(honest), rest[0])
            take(Game(scrambled), rest[0])
            assert plain(scrambled.events) == plain(honest.events)

    def test_the_story_can_be_told(self, case: Case) -> None:
        *_, (match, _) = case.points()
        names = [f"Player {seat}" for seat in range(match.setup.players)]
        story = [find_kit(case.subject.game).narrate(event, names) for event in match.events]
        assert any(line and "Player" in line for line in story)


def _twin(match: Match) -> Match:
    return Match.replay(match.rules, match.record())


def _readers(match: Match) -> list[int | None]:
    return [None, *range(match.setup.players)]


def _everything(match: Match) -> tuple[object, ...]:
    game = Game(match)
    views = [game.view(seat) for seat in _readers(match)]
    return views, game.record(), plain(match.events), copy.deepcopy(match.state)
