from collections import Counter

from narrow_escape.core.chance import Chance


def test_a_die_is_fair():
    chance = Chance(1)
    counts = Counter(chance.below(6) for _ in range(30_000))
    assert sorted(counts) == list(range(6))
    assert all(abs(count - 5000) < 250 for count in counts.values())


def test_every_order_of_a_shuffle_is_as_likely():
    counts = Counter("".join(Chance(seed).shuffled("abc")) for seed in range(6000))
    assert len(counts) == 6
    assert all(abs(count - 1000) < 120 for count in counts.values())


def test_an_outcome_depends_only_on_the_seed_and_its_index():
    fresh, resumed = Chance(9), Chance(9)
    rolls = [fresh.below(1000) for _ in range(20)]
    resumed.follow([0] * 11)
    assert [resumed.below(2) for _ in range(11)] == [0] * 11
    resumed.follow(None)
    assert [resumed.below(1000) for _ in range(9)] == rolls[11:]
