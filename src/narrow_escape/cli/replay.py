"""`narrow-escape replay`."""

from pathlib import Path
from typing import Annotated

import typer

from narrow_escape.cli.mistakes import Mistake, attempt_to, printable
from narrow_escape.core.errors import RecordError
from narrow_escape.games import KITS, replay_match
from narrow_escape.service.record_file import MAX_BYTES, read_record_file


def replay(file: Annotated[Path, typer.Argument(help="A game's record, as JSON.")]) -> None:
    """Check a record and tell its story."""
    with attempt_to(f"read {file}"), file.open("rb") as stream:
        content = stream.read(MAX_BYTES + 1)
    try:
        match = replay_match(read_record_file(content))
    except RecordError as error:
        raise Mistake(f"{file}: {error}") from None

    kit, players = KITS[match.rules.name], match.setup.players
    names = [f"Seat {seat}" for seat in range(players)]
    print(f"{kit.title}, for {players} player{'' if players == 1 else 's'}.\n")
    for event in match.events:
        if sentence := kit.narrate(event, names):
            print(printable(sentence))
    if match.winners is None:
        print("\nThe game is not finished.")
    else:
        print(f"\nWinners: {', '.join(names[seat] for seat in match.winners) or 'nobody'}.")
