"""Whatever a reader is given, it answers with its own error or a game that can be played."""

import json
import re
from contextlib import suppress
from functools import cache
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from narrow_escape import Game, IllegalMove, RecordError, SetupError, new_game, replay
from narrow_escape.core.components import default_text, read_components
from narrow_escape.core.match import Match
from narrow_escape.core.setup import make_setup
from narrow_escape.games import KITS
from tests.support.junk import damaged, json_values

pytestmark = pytest.mark.parametrize("name", KITS)


def play_on(game, steps):
    random = Random(0)
    for _ in range(steps):
        if game.winners is not None:
            break
        if game.to_act:
            seat = random.choice(game.to_act)
            game.play(seat, random.choice(game.legal_moves(seat)))
        else:
            game.advance(game.deadline)
    return game


@cache
def sample_record(name):
    return play_on(new_game(name, players=2, seed=1), 40).record()


@given(data=st.data())
def test_a_damaged_record_is_refused_unless_it_means_the_same(name, data):
    with suppress(RecordError):
        assert replay(data.draw(damaged(sample_record(name)))).record() == sample_record(name)


def test_a_record_survives_a_browsers_json_but_not_the_loss_of_a_step(name):
    record = sample_record(name)
    rewritten = re.sub(r"\.0\b", "", json.dumps(record, sort_keys=True, indent=1))
    assert replay(json.loads(rewritten)).record() == record
    for damage in ({"steps": record["steps"][:-1]}, {"chance": ["\ud800"]}):
        with pytest.raises(RecordError, match="damaged"):
            replay(record | damage)


@given(data=st.data())
def test_an_edited_record_is_refused_or_playable(name, data):
    edited = data.draw(damaged(sample_record(name)))
    edited.pop("checksum", None)
    with suppress(RecordError):
        game = replay(edited)
        assert play_on(game, 5).view(None)["phase"]


@given(data=st.data())
def test_a_damaged_set_of_components_is_refused_or_playable(name, data):
    rules, box = KITS[name].rules, data.draw(damaged(sample_record(name)["components"]))
    with suppress(SetupError):
        game = Game(Match(rules, make_setup(rules, 2, None, box), 1))
        assert play_on(game, 30).view(None)["phase"]


@given(data=st.data())
def test_a_garbled_components_file_is_refused_in_one_line_or_read(name, data):
    rules = KITS[name].rules
    content = default_text(rules).encode()
    cut = data.draw(st.integers(0, len(content)))
    garbled = content[:cut] + data.draw(st.binary(max_size=6)) + content[cut + 3 :]
    try:
        answer = read_components(rules, garbled)
    except SetupError as error:
        answer = str(error)
    assert "\n" not in answer
    assert answer


@given(data=st.data())
def test_damaged_options_are_refused_or_playable(name, data):
    options = data.draw(damaged(sample_record(name)["options"]) | json_values)
    with suppress(SetupError):
        assert play_on(new_game(name, players=2, seed=1, options=options), 10).view(0)["phase"]


@given(data=st.data())
def test_a_damaged_move_is_refused_or_recorded(name, data):
    game = play_on(new_game(name, players=2, seed=1), data.draw(st.integers(0, 8)))
    for seat in game.to_act[:1]:
        before = game.record()
        try:
            game.play(seat, data.draw(damaged(game.legal_moves(seat)[0]) | json_values))
        except IllegalMove:
            assert game.record() == before
        else:
            assert replay(game.record()).view(seat) == game.view(seat)
