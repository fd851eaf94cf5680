"""Measures built-in boxes, stores what the lobby says of them, and prints the manual's rows.

python benchmarks/boxes.py GAME [BOX ...]
"""

import sys
from hashlib import blake2b
from pathlib import Path

from msgspec import json

from narrow_escape.core.boxes import FIGURES, box_components, box_names
from narrow_escape.core.components import folder_of
from narrow_escape.core.kit import Kit
from narrow_escape.core.measuring import Sample, judge, measured_setup, play_sample
from narrow_escape.core.plain import Plain, plain
from narrow_escape.games import find_kit

GAMES = 300


def play(kit: Kit, box: str, number: int) -> Sample:
    game = play_sample(kit, measured_setup(kit, box_components(kit, box)), number)
    try:
        while True:
            next(game)
    except StopIteration as finished:
        return finished.value


def fingerprint(kit: Kit, box: str) -> str:
    """Stored with the figures, so that a test notices a box that changed after it was measured."""
    inputs = [
        box_components(kit, box),
        kit.yardstick and (kit.yardstick.bounds, kit.yardstick.stretch),
    ]
    return blake2b(json.encode(inputs), digest_size=8).hexdigest()


def measure(kit: Kit, box: str) -> Plain:
    players = measured_setup(kit, box_components(kit, box)).players
    verdict = judge(kit, players, [play(kit, box, number) for number in range(GAMES)])
    return plain(verdict) | {"fingerprint": fingerprint(kit, box)}


def figures_file(kit: Kit) -> Path:
    return Path(str(folder_of(kit.rules))) / FIGURES


def row(box: str, figures: Plain) -> str:
    """The beginning of the box's row in its game's page."""
    wins = ", ".join(f"{share:.0%}" for share in figures["wins"])
    cells = f"`{box}`", figures["minutes"], figures["longest"], figures["difficulty"], wins
    return f"| {' | '.join(map(str, cells))} |"


def main(game: str, *boxes: str) -> None:
    kit = find_kit(game)
    file = figures_file(kit)
    for box in boxes or box_names(kit):
        measured = measure(kit, box)
        stored = json.decode(file.read_bytes()) if file.exists() else {}
        file.write_bytes(json.format(json.encode(stored | {box: measured})) + b"\n")
        print(row(box, measured), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:]) if sys.argv[1:] else sys.exit(__doc__)
