"""What is wrong with a value is said in the catalogue's words."""

from typing import Annotated

import pytest
from msgspec import Meta

from narrow_escape import SetupError
from narrow_escape.core.components import read_components
from narrow_escape.core.plain import Misfit, typed
from narrow_escape.core.words import Phrase
from narrow_escape.games import KITS


@pytest.mark.parametrize(
    ("value", "kind", "problem"),
    [
        (0, Annotated[int, Meta(ge=1)], "too small: it must be at least 1"),
        (0, Annotated[float, Meta(gt=0.5)], "too small: it must be more than 0.5"),
        (601, Annotated[float, Meta(le=600)], "too big: it may be 600 at most"),
        (1, Annotated[float, Meta(lt=1)], "too big: it must be less than 1"),
        ("", Annotated[str, Meta(min_length=1)], "too short: it needs at least 1 character"),
        ([1] * 3, Annotated[list, Meta(max_length=2)], "too long: it may have 2 items at most"),
        ([1], tuple[int, int], "it needs exactly 2 items"),
        ("?", Annotated[str, Meta(pattern="a")], "this text is not of the form that is needed"),
        (10**400, float, "the number is far too big"),
        (1.0, int, "expected a whole number, got a decimal number"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_value_out_of_bounds_gets_plain_words(value, kind, problem):
    with pytest.raises(Misfit) as error:
        typed(value, kind)
    assert (error.value.problem, type(error.value.problem)) == (problem, Phrase)


def test_a_box_with_four_tiles_is_told_that_it_needs_five():
    with pytest.raises(SetupError, match=r"^line 1: tiles: too short: it needs at least 5 items$"):
        read_components(KITS["temple-run"].rules, b"tiles = [" + b"['..', '..']," * 4 + b"]")
