"""Sets of moves that rules hand out again and again."""

from collections.abc import Iterable, Sequence

from msgspec import to_builtins
from msgspec.structs import astuple

from narrow_escape.core.plain import Plain, plain, to_json
from narrow_escape.core.rules import Move


class Menu(tuple[Move, ...]):
    """It becomes plain data without a trip through JSON, which is several times quicker."""

    def __init__(self, moves: Iterable[Move]) -> None:
        self.key = to_json(self)
        """Equal for equal menus, and quick to look up."""
        self._with_lists = [*map(_with_lists, self)]


def plain_moves(moves: Sequence[Move]) -> list[Plain]:
    """New dicts, which the caller may change."""
    listed: list[Plain] = to_builtins(moves._with_lists) if type(moves) is Menu else plain(moves)
    return listed


def _with_lists(move: Move) -> Move:
    """`to_builtins` would leave a tuple as it is."""
    fields = astuple(move)
    return type(move)(*plain(fields)) if tuple in map(type, fields) else move
