"""How much longer a game takes in a page, at people's pace, than in its bots' game time.

python -m benchmarks.table_time [SEED]

It plays a bots' game of each lobby's usual box again, in real time, and prints each game's ratio.
That is the `stretch` of the game's yardstick.
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic, sleep

from narrow_escape import new_game
from narrow_escape.core.boxes import box_components
from narrow_escape.core.kit import Kit
from narrow_escape.core.match import Match
from narrow_escape.core.measuring import measured_setup
from narrow_escape.core.plain import plain
from narrow_escape.core.playout import play_in_steps
from narrow_escape.games import BUILT_IN
from tests.support.browser import PHONE
from tests.support.pages import Devices, drawn_version, open_devices
from tests.support.server import Server

PAUSES = {
    **dict.fromkeys(["roll", "start", "boost", "ready", "go"], 2),
    **dict.fromkeys(["move", "flip", "regroup", "steal"], 4),
    "compete": 12,
}
"""Seconds for a tap, for a choice, and to hear a challenge's rules, once the page is still.

Any other move is made against a clock, and takes as long as the bot took.
"""
NO_TIMEOUTS = {"temple-run": {"level": "off"}}
"""So that a busy machine cannot change the game."""


def play_again(kit: Kit, seed: int, server: Server, devices: Devices) -> Iterator[None]:
    """Yields whenever it waits, so that the games share one browser."""
    name, box = kit.rules.name, kit.boxes[0].name
    setup = measured_setup(kit, box_components(kit, box))
    match = Match(kit.rules, setup, seed)
    bots = [kit.make_bot("easy", Random(f"{seed}/{seat}")) for seat in range(setup.players)]
    list(play_in_steps(match, bots))
    twin = new_game(name, players=setup.players, seed=seed, box=box, options=NO_TIMEOUTS.get(name))
    room = server.plant(twin.record())
    page = devices.open_room(room, [room.host_key, *room.keys], size=PHONE, calm=False)
    with server.connect(room.code, *room.keys) as client:
        began, before = monotonic(), {"at": 0}
        for step in plain(match.record())["steps"]:
            pause = PAUSES.get(step.get("move", {}).get("do"))
            # Two sides that say so at one instant have heard the same thing.
            if pause is None or step["at"] == before["at"]:
                pause = (step["at"] - before["at"]) / 1000
            else:
                while drawn_version(page) < client.state["version"]:
                    yield
            until, before = monotonic() + pause, step
            while monotonic() < until:
                yield
            if "move" in step:
                client.move(step["seat"], step["move"])
        client.until(lambda state: state["status"] == "over")
        while drawn_version(page) < client.state["version"]:
            yield
    seconds, bots_seconds = monotonic() - began, match.now / 1000
    print(f"{name}: {seconds:.0f} s, bots {bots_seconds:.0f} s, ratio {seconds / bots_seconds:.2f}")


def main(seed: str = "1") -> None:
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        open_devices(server) as devices,
    ):
        games = [play_again(kit, int(seed), server, devices) for kit in BUILT_IN.values()]
        while games := [game for game in games if next(game, "over") is None]:
            sleep(0.03)


if __name__ == "__main__":
    main(*sys.argv[1:])
