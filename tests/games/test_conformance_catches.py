"""The suite fails a game that breaks a rule, at the check which is named for that rule."""

from dataclasses import replace
from random import Random

import pytest

from narrow_escape import IllegalMove, RecordError
from narrow_escape.games import KITS
from narrow_escape.games.dinosaur_escape.rules import DinosaurEscape
from narrow_escape.testing import Conformance
from narrow_escape.testing.case import Case
from tests.games.dinosaur_escape.subject import SUBJECT


class LeaksInItsView(DinosaurEscape):
    def view(self, state, seats):
        view = super().view(state, seats)
        view.ferns = list(state.tokens)
        return view


class LeaksInItsOffers(DinosaurEscape):
    def offered_moves(self, state, seat):
        legal = self.legal_moves(state, seat)
        if state.phase != "flip":
            return legal
        return sorted(legal, key=lambda flip: state.tokens[flip.fern])


class ShufflesWithoutChance(DinosaurEscape):
    """Its luck is in no record, so each replay lays the ferns out anew."""

    luck = Random(0)

    def start(self, setup, moment):
        state = super().start(setup, moment)
        self.luck.shuffle(state.tokens)
        return state


class ChangesAsItRefuses(DinosaurEscape):
    def check(self, state, seat, move):
        try:
            return super().check(state, seat, move)
        except IllegalMove:
            state.tokens = [*state.tokens[1:], state.tokens[0]]
            raise


class SharesItsMovers(DinosaurEscape):
    def copy_state(self, state):
        twin = super().copy_state(state)
        twin.movers = state.movers
        return twin


@pytest.fixture
def case_with(monkeypatch):
    def make(rules):
        kit = KITS[SUBJECT.game]
        monkeypatch.setattr("narrow_escape.core.setup.default_components", lambda _: box)
        monkeypatch.setitem(KITS, kit.name, replace(kit, rules=rules))
        return Case(SUBJECT, index=1, seed=0)

    box = Case(SUBJECT, index=1, seed=0).start().setup.components
    return make


@pytest.mark.parametrize("rules", [LeaksInItsView, LeaksInItsOffers])
def test_a_leak_is_caught(case_with, rules):
    check = Conformance().test_no_view_or_offer_depends_on_a_secret_that_its_reader_may_not_know
    check(case_with(DinosaurEscape()))
    with pytest.raises(AssertionError):
        check(case_with(rules()))


def test_a_game_that_does_not_replay_is_caught(case_with):
    check = Conformance().test_a_record_replays_at_any_point_and_play_goes_on_alike
    check(case_with(DinosaurEscape()))
    with pytest.raises((AssertionError, IllegalMove, RecordError)):
        check(case_with(ShufflesWithoutChance()))


def test_a_refusal_that_changes_the_game_is_caught(case_with):
    check = Conformance().test_a_move_of_a_kind_that_is_not_listed_is_refused
    check(case_with(DinosaurEscape()))
    with pytest.raises(AssertionError):
        check(case_with(ChangesAsItRefuses()))


def test_a_copy_that_shares_with_its_original_is_caught(case_with):
    check = Conformance().test_a_copy_is_exact_and_play_on_it_leaves_its_original_alone
    check(case_with(DinosaurEscape()))
    with pytest.raises(AssertionError):
        check(case_with(SharesItsMovers()))
