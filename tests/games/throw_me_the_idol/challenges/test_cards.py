"""What must hold for every on-screen card."""

from contextlib import suppress
from itertools import product
from random import Random
from statistics import mean

import pytest
from msgspec.structs import replace

from narrow_escape import IllegalMove
from narrow_escape.core.plain import plain, typed
from narrow_escape.games.throw_me_the_idol.challenges.card import Terms, Verdict, find_card
from narrow_escape.games.throw_me_the_idol.challenges.deck import TWELVE
from narrow_escape.games.throw_me_the_idol.challenges.rehearsal import (
    demonstration,
    duels_won,
    mean_score,
    rehearse,
)
from narrow_escape.games.throw_me_the_idol.challenges.tries import deal, known_to, read_input

ALL_TERMS = [
    Terms(number=number, edge=edge, gentle=gentle)
    for number, edge, gentle in product(range(3), (False, True), (False, True))
]
DUELS = [name for name, entry in TWELVE.items() if entry.shape == "duel"]
SCORED = [name for name in TWELVE if name not in DUELS]
every_card = pytest.mark.parametrize("name", TWELVE)


def steps_of(card, seed):
    """The trial before each step of an expert's try, with the input that was then made."""
    trial, random = deal(card, ALL_TERMS[seed % len(ALL_TERMS)], seed), Random(seed)
    for step in card.steps:
        made = card.bot(known_to(card, trial, step.role), "expert", random)
        yield trial, made
        ruling = judge(card, trial, plain(made))
        if isinstance(ruling, Verdict):
            return
        trial = replace(trial, inputs=(*trial.inputs, made), handed=plain(ruling.data))


def judge(card, trial, data):
    made = read_input(card, len(trial.inputs), data)
    return card.judge(replace(trial, inputs=(*trial.inputs, made)))


def spoiled(data, junk):
    """Copies of plain data with one number replaced, at each end of each list."""
    if isinstance(data, dict):
        return [data | {key: each} for key in data for each in spoiled(data[key], junk)]
    if isinstance(data, list):
        ends = {0, len(data) - 1} if data else ()
        return [[*data[:n], each, *data[n + 1 :]] for n in ends for each in spoiled(data[n], junk)]
    return [junk] if type(data) is int else []


def average(name, skill, games, gentle=False):
    edges = (True,) if TWELVE[name].shape == "block" else (True, False)
    card, each = find_card(name), games // len(edges)
    return mean(mean_score(card, skill, each, edge=edge, gentle=gentle) for edge in edges)


@every_card
def test_its_steps_fit_its_shape(name):
    entry, roles = TWELVE[name], [step.role for step in find_card(name).steps]
    if entry.shape == "block":
        assert roles == ["rival", "player"]
    else:
        assert sorted(roles) == (["mate", "player"] if entry.per_team == 2 else ["player"])


@every_card
def test_a_deal_depends_on_its_seed_alone_and_survives_the_record(name):
    card = find_card(name)
    for seed, terms in enumerate(ALL_TERMS):
        trial = deal(card, terms, seed)
        assert trial == deal(card, terms, seed)
        assert typed(plain(trial.params), card.params) == trial.params
    assert len({str(deal(card, Terms(), seed)) for seed in range(12)}) > 1


@every_card
def test_its_example_is_accepted_at_every_step(name):
    card = find_card(name)
    for seed in range(24):
        for trial, _ in steps_of(card, seed):
            ruling = judge(card, trial, plain(card.example(known_to(card, trial, None))))
            assert isinstance(ruling, Verdict) or len(trial.inputs) + 1 < len(card.steps)


@every_card
def test_bots_of_every_level_finish_a_try_on_any_terms(name):
    card = find_card(name)
    for seed, (terms, skill) in enumerate(product(ALL_TERMS, ("easy", "normal", "expert"))):
        played = rehearse(card, deal(card, terms, seed), skill, Random(seed))
        assert played.verdict.remark
        assert 0 <= card.lasts(played.trial) <= 1000 * max(step.seconds for step in card.steps)


@every_card
@pytest.mark.parametrize("junk", ["7", 0.5, [], 10**9, -(10**9)])
def test_an_input_that_is_not_a_whole_number_in_range_is_refused(name, junk):
    card = find_card(name)
    for trial, made in steps_of(card, 1):
        for data in [*spoiled(plain(made), junk), plain(made) | {"score": 3}]:
            with pytest.raises(IllegalMove):
                judge(card, trial, data)


@every_card
def test_an_odd_input_is_judged_or_refused_but_never_breaks_the_rules(name):
    card = find_card(name)
    for seed, junk in enumerate((0, 1, -1, 7, 999, 1000, 20_000)):
        for trial, made in steps_of(card, seed):
            emptied = [plain(made) | {key: []} for key in plain(made)]
            for data in spoiled(plain(made), junk) + emptied:
                with suppress(IllegalMove):
                    assert judge(card, trial, data) == judge(card, trial, data)


@every_card
def test_its_demonstration_goes_well(name):
    assert demonstration(name).verdict.success or name in DUELS


@pytest.mark.parametrize("name", SCORED)
def test_bots_average_what_their_level_promises(name):
    means = [average(name, skill, 120) for skill in ("easy", "normal", "expert")]
    assert means == pytest.approx([0.8, 1.5, 2.4], abs=0.3)


@pytest.mark.parametrize("name", SCORED)
def test_a_gentle_seat_scores_more(name):
    assert average(name, "easy", 60, gentle=True) > 1.2


@pytest.mark.parametrize("name", DUELS)
def test_the_race_winners_take_about_three_duels_in_five(name):
    assert duels_won(find_card(name), ("normal", "normal"), 150) == pytest.approx(0.6, abs=0.1)


@pytest.mark.parametrize("name", DUELS)
def test_a_gentle_seat_has_a_chance_in_a_duel_with_a_better_player(name):
    card, skills = find_card(name), ("normal", "easy")
    assert duels_won(card, skills, 40, gentle=True) < duels_won(card, skills, 40) - 0.1
