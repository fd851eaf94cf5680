"""The options and the components, and the limits within which the page can draw them."""

from collections import Counter
from math import gcd
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from narrow_escape.core.errors import shown
from narrow_escape.core.unplayable import Unplayable
from narrow_escape.games.dinosaur_escape.words import words

Look = Literal["classic", "beach", "swamp", "snow"]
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


class Components(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    die: Die
    hard_die: Die
    volcano_pieces: Annotated[int, Meta(ge=1, le=12)]
    path: Annotated[tuple[Terrain, ...], Meta(min_length=6, max_length=36)]
    starts: Annotated[tuple[Annotated[int, Meta(ge=0)], ...], Meta(min_length=3, max_length=6)]
    ferns: Annotated[tuple[Habitat, ...], Meta(min_length=4)]
    tokens: tuple[Token, ...]
    look: Look = "classic"
    """How the page draws the board. Play does not depend on it."""


def check(box: Components) -> None:
    """Refuse a set with which a game could not be won, lost or drawn."""
    _check_board(box)
    _check_tokens(box)
    _check_die(box, "die", box.die)
    _check_die(box, "hard_die", box.hard_die)


def _check_board(box: Components) -> None:
    if max(box.starts) >= len(box.path):
        start, last = shown(max(box.starts)), len(box.path) - 1
        problem = words("components.start_off_the_path", start=start, last=last)
        raise Unplayable("starts", problem, words("workshop.advice.start_off_the_path"))
    if len(set(box.starts)) < len(box.starts):
        shared = _places("starts", box.starts, max(box.starts, key=box.starts.count))
        advice = words("workshop.advice.start_twice")
        raise Unplayable("starts", words("components.start_twice"), advice, *shared)
    for habitat, count in Counter(box.ferns).items():
        where, ferns = words(f"terrains.{habitat}.in"), _places("ferns", box.ferns, habitat)
        if habitat not in box.path:
            problem = words("components.no_space_for_ferns", habitat=habitat)
            advice = words("workshop.advice.no_space_for_ferns", in_habitat=where)
            raise Unplayable("path", problem, advice, "path", *ferns)
        if count > MAX_FERNS_IN_A_HABITAT:
            most = MAX_FERNS_IN_A_HABITAT
            problem = words("components.too_many_ferns", count=count, in_habitat=where, most=most)
            advice = words("workshop.advice.too_many_ferns", in_habitat=where, most=most)
            raise Unplayable("ferns", problem, advice, *ferns[most:])


def _places(key: str, things: tuple[object, ...], wanted: object) -> list[str]:
    return [f"{key}[{index}]" for index, thing in enumerate(things) if thing == wanted]


def _check_tokens(box: Components) -> None:
    if len(box.tokens) != len(box.ferns):
        problem = words("components.tokens_for_ferns", count=len(box.tokens), ferns=len(box.ferns))
        raise Unplayable("tokens", problem, words("workshop.advice.tokens_for_ferns"))
    for needed in (*SPECIES, T_REX):
        count = box.tokens.count(needed)
        if count != 1:
            problem = words("components.token_not_once", token=shown(needed), count=count)
            advice = words("workshop.advice.token_not_once")
            raise Unplayable("tokens", problem, advice, *_places("tokens", box.tokens, needed))
    for index, token in enumerate(box.tokens):
        if token in ("covered", "gone") or not token.isprintable():
            problem = words("components.bad_token_name", token=shown(token))
            advice = words("workshop.advice.bad_token_name")
            raise Unplayable("tokens", problem, advice, f"tokens[{index}]")


def _check_die(box: Components, key: str, die: Die) -> None:
    numbers = {face for face in die if face != "volcano"}
    if not numbers or "volcano" not in die:
        advice = words("workshop.advice.no_volcano" if numbers else "workshop.advice.no_number")
        raise Unplayable(key, words("components.die_lacks_a_face"), advice)
    stride = gcd(len(box.path), *numbers)
    for index, start in enumerate(box.starts[: len(SPECIES)]):
        missed = set(box.ferns).difference(box.path[start % stride :: stride])
        if missed:
            where = words(f"terrains.{min(missed)}.to")
            problem = words("components.out_of_reach", start=start, to_habitat=where)
            advice = words("workshop.advice.out_of_reach", to_habitat=where)
            raise Unplayable(key, problem, advice, key, f"starts[{index}]")
