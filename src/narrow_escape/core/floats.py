"""Arithmetic whose result is the same on every Python, so that a seed means one game."""

from collections.abc import Iterable
from functools import reduce
from operator import add


def total(numbers: Iterable[float]) -> float:
    """Added from left to right. Since Python 3.12, `sum` rounds floats in another way."""
    return reduce(add, numbers, 0.0)
