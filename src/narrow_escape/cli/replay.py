"""`narrow-escape replay`."""

from pathlib import Path
from typing import Annotated

import msgspec
import typer

from narrow_escape.cli.mistakes import Mistake, attempt_to, printable
from narrow_escape.core.errors import RecordError, SetupError
from narrow_escape.core.typed_text import decode_text
from narrow_escape.games import KITS, replay_match

MAX_BYTES = 64 * 1024 * 1024


def replay(file: Annotated[Path, typer.Argument(help="A game's record, as JSON.")]) -> None:
    """Check a record and tell its story."""
    with attempt_to(f"read {file}"), file.open("rb") as stream:
        content = stream.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise Mistake(f"{file} is too large to be a record")
    try:
        match = replay_match(msgspec.json.decode(decode_text(content)))
    except (msgspec.DecodeError, RecursionError, SetupError) as error:
        raise Mistake(f"{file} is not a record: {error}") from None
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
