"""A seed means one game, whichever Python plays it."""

import builtins
import json
from hashlib import sha256

import pytest

from narrow_escape import new_game
from narrow_escape.games.throw_me_the_idol.challenges.deck import TWELVE
from narrow_escape.lab import make_bot, play_out


def played(name, seed, **options):
    game = new_game(name, players=4, seed=seed, options=options)
    play_out(game, [make_bot(name, "expert", seed=4 * seed + seat) for seat in range(4)])
    return game


@pytest.mark.parametrize(
    ("name", "seed", "digest"),
    [
        ("dinosaur-escape", 3, "16e3231b40dd"),
        ("temple-run", 0, "f208136a07f4"),
        ("throw-me-the-idol", 0, "92c489349582"),
    ],
)
def test_experts_play_the_game_that_they_play_on_3_11_to_3_14(name, seed, digest):
    """After retuning a bot, take a new digest only if `benchmarks/fingerprints.py` agrees."""
    steps = played(name, seed).record()["steps"]
    assert sha256(json.dumps(steps).encode()).hexdigest()[:12] == digest


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("dinosaur-escape", {}),
        ("temple-run", {"level": "hard"}),
        *[("throw-me-the-idol", {"arcade": card}) for card in TWELVE],
    ],
    ids=str,
)
def test_no_rule_or_bot_adds_floats_with_sum_whose_rounding_changed_in_3_12(
    monkeypatch, name, options
):
    def whole_sum(things, start=0, real_sum=sum):
        result = real_sum(things, start)
        assert not isinstance(result, float), "use core.floats.total"
        return result

    monkeypatch.setattr(builtins, "sum", whole_sum)
    assert played(name, 1, **options).winners is not None
