"""From a room's stored game to the record that is handed out."""

from narrow_escape.core.errors import RecordError
from narrow_escape.core.match import Match
from narrow_escape.core.plain import Plain, plain
from narrow_escape.core.record import SeatedPerson, write_record
from narrow_escape.games import rules_for
from narrow_escape.rooms.errors import DamagedRoom
from narrow_escape.rooms.model.sitters import PlayedGame


def record_of(game: PlayedGame, with_people: bool) -> Plain:
    rules = rules_for(game.record)
    try:
        match = Match.opening(rules, game.record)
        for step in game.record.steps:
            match.redo(step)
    except RecordError as error:
        raise DamagedRoom(str(error)) from None
    record = write_record(match.record())
    if with_people:
        owners = [seat[0] for seat in game.spells[-1].sitters]
        record["people"] = plain(
            [SeatedPerson(one.id, one.name, one.character, one.bot) for one in owners]
        )
    return record
