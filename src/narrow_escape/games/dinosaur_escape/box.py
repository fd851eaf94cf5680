"""The options and the components, and the limits within which the page can draw them."""

from collections import Counter
from math import gcd
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from narrow_escape.core.errors import shown
from narrow_escape.core.plain import Misfit

Species = Literal["stegosaurus", "triceratops", "brachiosaurus"]
Habitat = Literal["forest", "mountains", "canyon"]
Terrain = Literal["desert", "forest", "mountains", "canyon"]
Face = Annotated[int, Meta(ge=1, le=12)] | Literal["volcano"]
Die = Annotated[tuple[Face, ...], Meta(min_length=2, max_length=20)]
Token = Annotated[str, Meta(min_length=1, max_length=24)]

SPECIES: tuple[Species, ...] = get_args(Species)
T_REX = "t-rex"
MAX_FERNS_IN_A_HABITAT = 8


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    level: Literal["standard", "beginner", "hard"] = "standard"


class Components(Struct, frozen=True, forbid_unknown_fields=True):
    die: Die
    hard_die: Die
    volcano_pieces: Annotated[int, Meta(ge=1, le=12)]
    path: Annotated[tuple[Terrain, ...], Meta(min_length=6, max_length=36)]
    starts: Annotated[tuple[Annotated[int, Meta(ge=0)], ...], Meta(min_length=3, max_length=6)]
    ferns: Annotated[tuple[Habitat, ...], Meta(min_length=4)]
    tokens: tuple[Token, ...]


def check(box: Components) -> None:
    """Refuse a set with which a game could not be won, lost or drawn."""
    _check_board(box)
    _check_tokens(box)
    _check_die(box, "die", box.die)
    _check_die(box, "hard_die", box.hard_die)


def _check_board(box: Components) -> None:
    if max(box.starts) >= len(box.path):
        last = len(box.path) - 1
        raise Misfit("starts", f"{shown(max(box.starts))} is off the path, which ends at {last}")
    if len(set(box.starts)) < len(box.starts):
        raise Misfit("starts", "a space is listed twice, but each mover needs its own")
    for habitat, count in Counter(box.ferns).items():
        if habitat not in box.path:
            raise Misfit("path", f"it has no {habitat} space, but ferns lie there")
        if count > MAX_FERNS_IN_A_HABITAT:
            raise Misfit(
                "ferns", f"{count} lie in the {habitat}, and {MAX_FERNS_IN_A_HABITAT} fit at most"
            )


def _check_tokens(box: Components) -> None:
    if len(box.tokens) != len(box.ferns):
        raise Misfit("tokens", f"there are {len(box.tokens)} tokens for {len(box.ferns)} ferns")
    for needed in (*SPECIES, T_REX):
        count = box.tokens.count(needed)
        if count != 1:
            raise Misfit("tokens", f"{needed!r} must be there exactly once, not {count} times")
    for token in box.tokens:
        if token in ("covered", "gone") or not token.isprintable():
            raise Misfit("tokens", f"{shown(token)} cannot be a token's name")


def _check_die(box: Components, key: str, die: Die) -> None:
    numbers = {face for face in die if face != "volcano"}
    if not numbers or "volcano" not in die:
        raise Misfit(key, 'it needs at least one number and one "volcano"')
    stride = gcd(len(box.path), *numbers)
    for start in box.starts[: len(SPECIES)]:
        missed = set(box.ferns).difference(box.path[start % stride :: stride])
        if missed:
            raise Misfit(key, f"its numbers never lead from space {start} to the {min(missed)}")
