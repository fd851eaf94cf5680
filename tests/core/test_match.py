"""The engine's clock, undo and kept results, on a tiny game of its own."""

import pytest
from msgspec import Struct

from narrow_escape import Game, IllegalMove, RecordError
from narrow_escape.core.match import Match
from narrow_escape.core.plain import plain
from narrow_escape.core.record import read_record
from narrow_escape.core.rules import Move, Order, Rules, Setup, View


class Nothing(Struct, frozen=True):
    pass


class Light(Move, frozen=True):
    """Starts a fuse that burns for three seconds, one at a time."""


class Count(Move, frozen=True):
    """Allowed from 100 ms."""


class Judge(Move, frozen=True):
    fair: bool


class Bonus(Order, frozen=True):
    pass


class Fuse(Rules):
    name, players, options, components = "fuse", range(1, 2), Nothing, Nothing
    moves, orders = (Light, Count, Judge), (Bonus,)
    prize = 10

    def check_components(self, components):
        pass

    def start(self, setup, moment):
        return {"score": 0, "ticks": []}

    def to_act(self, state):
        return [0]

    def legal_moves(self, state, seat):
        return [Light(), Count()]

    def check(self, state, seat, move):
        return 100 if isinstance(move, Count) else 0

    def play(self, state, seat, move, moment):
        if isinstance(move, Light):
            state["ticks"] = [moment.now + 1000 * second for second in (1, 2, 3)]
        elif isinstance(move, Count):
            state["score"] += 1
        else:
            moment.chance.below(6)
            state["score"] += moment.chance.settle(int, lambda random: self.verdict(move))

    def verdict(self, move):
        if not move.fair:
            raise IllegalMove("unfair")
        return self.prize

    def obey(self, state, order, moment):
        state["score"] += 100

    def deadline(self, state):
        return state["ticks"][0] if state["ticks"] else None

    def expire(self, state, moment):
        state["ticks"].pop(0)

    def can_undo(self, move):
        return True

    def view(self, state, seats):
        return View()

    def winners(self, state):
        return None

    def ending(self, state):
        return "never"


@pytest.fixture
def match(monkeypatch):
    monkeypatch.setattr("narrow_escape.core.setup.check_components", lambda *_: Nothing())
    return Match(Fuse(), Setup(1, Nothing(), Nothing(), 1), 5)


def reopened(match, **changes):
    return Match.replay(match.rules, read_record(plain(match.record()) | changes))


def test_a_move_without_a_time_is_made_as_early_as_allowed(match):
    match.play(0, Count())
    assert match.now == 100


@pytest.mark.parametrize(("at", "reason"), [(99, "too early"), (1000, "too late"), (True, "whole")])
def test_a_move_at_a_wrong_time_leaves_the_clock_alone(match, at, reason):
    match.play(0, Light())
    with pytest.raises(IllegalMove, match=reason):
        match.play(0, Count(), at)
    assert (match.now, match.state["score"]) == (0, 0)


def test_time_passes_through_every_deadline_up_to_and_including_its_end(match):
    match.play(0, Light())
    match.advance(2000)
    assert (match.now, match.deadline) == (2000, 3000)
    assert (reopened(match).now, reopened(match).deadline) == (2000, 3000)


@pytest.mark.parametrize("at", [-1, None, 1.5, 2**53])
def test_time_only_goes_forward_in_whole_milliseconds(match, at):
    with pytest.raises(IllegalMove, match="time"):
        Game(match).advance(at)


def test_a_move_refused_while_it_is_judged_uses_up_no_chance(match):
    other = reopened(match)
    with pytest.raises(IllegalMove, match="unfair"):
        match.play(0, Judge(False))
    match.play(0, Judge(True))
    other.play(0, Judge(True))
    assert match.record() == other.record()


def test_a_replay_applies_the_kept_verdict_after_a_retuning(match):
    match.play(0, Judge(True))
    match.rules.prize = 3
    assert reopened(match).state["score"] == 10


def test_the_hosts_orders_are_in_the_record(match):
    match.obey(match.read_order({"do": "bonus"}), 50)
    assert reopened(match).state["score"] == 100


def test_undo_takes_back_one_move_and_keeps_the_time(match):
    match.play(0, Count())
    match.play(0, Count(), 500)
    assert (match.undone().state["score"], match.undone().now) == (1, 500)


@pytest.mark.parametrize("move", [Judge(True), Light()])
def test_undo_never_crosses_chance_or_a_running_clock(match, move):
    match.play(0, move)
    with pytest.raises(IllegalMove, match="taken back"):
        match.undone()


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"format": 2}, "newer release"),
        ({"format": None}, "not a game record"),
        ({"revision": 2}, "newer rules"),
        ({"winners": [0]}, "result"),
        ({"chance": [1]}, "more outcomes"),
        ({"steps": [{"at": 5}]}, "step 1: no deadline"),
        ({"steps": [{"at": 0, "seat": 0, "move": {"do": "judge", "fair": True}}]}, "missing"),
        ({"steps": [{"at": 0, "seat": 0, "move": {"do": "light"}}], "now": 1000}, "too late"),
    ],
)
def test_a_damaged_record_says_what_is_wrong(match, changes, reason):
    with pytest.raises(RecordError, match=reason):
        reopened(match, **changes)
