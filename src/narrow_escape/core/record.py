"""The record: all that is needed to play a game again, step for step."""

import json
from hashlib import blake2b
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.json import Decoder

from narrow_escape.core.errors import RecordError, shown
from narrow_escape.core.plain import Misfit, Plain, plain, to_json, typed
from narrow_escape.core.words import shell_words

FORMAT = 1
MAX_TIME = 2**53 - 1
"""The largest whole number that survives a trip through a browser."""

Instant = Annotated[int, Meta(ge=0, le=MAX_TIME)]
Character = Annotated[str, Meta(pattern=r"\A[a-z0-9-]{1,32}\Z")]

_STEPS_AT_ONCE = 1000
_dumps = json.JSONEncoder(sort_keys=True).encode


class Step(Struct, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """A seat's move, the host's order, or, with neither, a deadline that passed."""

    at: Instant
    seat: int | None = None
    move: Any = None
    order: Any = None
    chance: tuple[Any, ...] = ()


class Record(Struct, forbid_unknown_fields=True):
    """`chance` holds the outcomes of setting up. `winners` guards against a lost ending."""

    format: int
    game: str
    revision: Annotated[int, Meta(ge=1)]
    players: int
    options: Plain
    components: Plain
    seed: int
    chance: tuple[Any, ...]
    steps: list[Step]
    now: Instant
    winners: list[int] | None


class SeatedPerson(Struct):
    """Who a downloaded game shows at a seat. It is no part of the game, nor of its checksum."""

    id: Annotated[int, Meta(ge=0, le=MAX_TIME)] | None = None
    name: Annotated[str, Meta(max_length=200)] = ""
    character: Character | None = None
    bot: Annotated[str, Meta(max_length=32)] | None = None


def write_record(record: Record) -> Plain:
    """The plain form, with a checksum, since many a damaged record is still a possible game."""
    data: Plain = plain(record)
    return data | {"checksum": _checksum(data)}


def read_record(data: object) -> Record:
    """Check the shape of a plain record. Whether its steps can be played is the match's concern."""
    if not isinstance(data, dict):
        raise RecordError(shell_words("records.not_an_object", given=shown(data)))
    if "format" not in data:
        raise RecordError(shell_words("records.no_format"))
    version = data["format"]
    version = _even(version) if isinstance(version, float) else version
    if type(version) is not int or version < 1:
        raise RecordError(shell_words("records.bad_format", given=shown(version)))
    if version > FORMAT:
        raise RecordError(shell_words("records.newer_format", format=shown(version)))
    content = {key: value for key, value in data.items() if key not in ("checksum", "people")}
    try:
        content = _evened(content)
        record = typed(content, Record)
    except (ValueError, TypeError, RecursionError) as error:
        raise RecordError(shell_words("records.damaged", problem=error)) from None
    # Someone who edits a record on purpose takes the checksum out.
    if "checksum" in data and data["checksum"] != _checksum(content):
        raise RecordError(shell_words("records.damaged", problem=shell_words("records.checksum")))
    return record


def read_people(data: Plain) -> list[SeatedPerson] | None:
    """The people of a record that `read_record` accepts, if it names one for each seat."""
    try:
        people = typed(data.get("people"), list[SeatedPerson])
    except Misfit:
        return None
    return people if len(people) == data["players"] else None


def _checksum(data: Plain) -> str:
    """Of the evened data as `json.dumps` writes it with sorted keys."""
    texts = {key: _dumps(_trip(value)) for key, value in data.items() if key != "steps"}
    texts["steps"] = f"[{', '.join(_dumps(_trip(part))[1:-1] for part in _parts(data['steps']))}]"
    fields = ", ".join(f"{_dumps(key)}: {text}" for key, text in sorted(texts.items()))
    return blake2b(f"{{{fields}}}".encode(), digest_size=8).hexdigest()


def _evened(data: Plain) -> Plain:
    """The same after any trip through JSON, which may write 12.0 as 12, or 12 as 12.0."""
    steps = data.get("steps")
    if not isinstance(steps, list):
        return dict(_trip(data))
    evened = [step for part in _parts(steps) for step in _trip(part)]
    return dict(_trip(data | {"steps": []}), steps=evened)


def _parts(steps: list[Any]) -> list[list[Any]]:
    """One call into C holds up every thread, so a long game is passed a part at a time."""
    return [steps[at : at + _STEPS_AT_ONCE] for at in range(0, len(steps), _STEPS_AT_ONCE)]


def _even(written: str | float) -> float:
    number = float(written)
    return int(number) if number.is_integer() else number


def _trip(value: object) -> Any:
    return Decoder(float_hook=_even).decode(to_json(value))
