"""From an uploaded record to the frames that a shared screen saw."""

import msgspec

from narrow_escape.core.errors import RecordError
from narrow_escape.core.match import Match
from narrow_escape.core.record import read_people, read_record
from narrow_escape.core.words import shell_words
from narrow_escape.games import rules_for
from narrow_escape.rooms import limits
from narrow_escape.service.record_file import read_record_file


def replay_as_json(content: bytes) -> bytes:
    data = read_record_file(content)
    record = read_record(data)
    if len(record.steps) > limits.STEPS:
        raise RecordError(shell_words("host.limits.replay", most=limits.STEPS))
    match = Match.opening(rules_for(record), record)
    frames = [_frame(match, 0)]
    size = 0
    for step in record.steps:
        told = len(match.events)
        match.redo(step)
        frames.append(_frame(match, told))
        # A step of a few bytes makes a whole view.
        size += len(frames[-1])
        if size > limits.REPLAY_BYTES:
            raise RecordError(shell_words("host.limits.replay_size"))
    match.end_as(record)
    return msgspec.json.encode(
        {"game": record.game, "setup": match.setup, "people": read_people(data), "frames": frames}
    )


def _frame(match: Match, told: int) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode({"view": match.view(), "events": match.events[told:]}))
