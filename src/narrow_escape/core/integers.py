"""Whole numbers of other types than `int`, such as NumPy's."""

from operator import index
from typing import Any

# By name, since NumPy need not be installed.
_TRUTH_TYPES = ("bool", "bool_")


def is_truth(value: object) -> bool:
    return type(value).__name__ in _TRUTH_TYPES


def as_int(value: Any) -> Any:
    """An `int` for any integer but true and false. All else is left for the caller to refuse."""
    if type(value) is int or value is None or is_truth(value):
        return value
    try:
        return int(index(value))
    except TypeError:
        return value


def with_ints(data: object) -> object:
    """A copy of dicts and lists, with `as_int` applied all through."""
    if isinstance(data, dict):
        return {key: with_ints(item) for key, item in data.items()}
    if isinstance(data, list | tuple):
        return [with_ints(item) for item in data]
    return as_int(data)
