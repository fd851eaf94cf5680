"""Plays a built program, with no Python on the PATH. `scripts/app --check DIR` runs this."""

import json
import os
import shlex
import subprocess
import sys
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from layout import EXECUTABLE
from websockets.sync.client import connect

from narrow_escape.games import BUILT_IN
from narrow_escape.service.assets import Assets

PATIENCE = 120
_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Computer:
    """Has no Python, and a browser that only notes the addresses that it is given."""

    def __init__(self, program: Path, folder: Path) -> None:
        self.data = folder / "data"
        self._program, self._folder = program, folder
        self._opened = folder / "opened"
        self._opened.touch()
        if sys.platform == "win32":
            browser = folder / "browser.cmd"
            browser.write_text(f'@>>"{self._opened}" echo %1\n')
        else:
            browser = folder / "browser"
            browser.write_text(f'#!/bin/sh\necho "$1" >> {shlex.quote(str(self._opened))}\n')
            browser.chmod(0o755)
        kept = {name: value for name, value in os.environ.items() if "PYTHON" not in name}
        self._environment = kept | {"PATH": str(folder), "BROWSER": str(browser)}

    @contextmanager
    def double_click(self) -> Iterator[str]:
        """Gives the address that the program opens. By the end of the block, it must be ending."""
        self._opened.write_text("")
        command = [self._program, "--host", "127.0.0.1", "--port", "0", "--data", self.data]
        with subprocess.Popen(command, env=self._environment, cwd=self._folder) as process:
            try:
                wait_until(lambda: process.poll() or self._address(), "no browser was opened")
                require(self._address(), f"it ended with status {process.returncode}")
                yield self._address()
                require(process.wait(PATIENCE) == 0, f"it ended with status {process.returncode}")
            finally:
                process.terminate()

    def _address(self) -> str:
        line = self._opened.read_text()
        return line.strip() if line.endswith("\n") else ""

    def quit(self, url: str) -> None:
        fetch(f"{url}/api/quit", {})
        wait_until(lambda: not (self.data / "server.address").exists(), "it did not stop")
        require(not list(self.data.glob("*-wal")), "the store was left open")


def require(holds: object, failure: str) -> None:
    if not holds:
        sys.exit(f"The program failed its check: {failure}.")


def wait_until(holds: Callable[[], object], failure: str) -> None:
    give_up = time.monotonic() + PATIENCE
    while not holds():
        require(time.monotonic() < give_up, failure)
        time.sleep(0.1)


def fetch(url: str, body: object = None) -> str:
    content = None if body is None else json.dumps(body).encode()
    with _direct.open(url, content, PATIENCE) as response:
        return response.read().decode()


@contextmanager
def seated(url: str, room: Any) -> Iterator[tuple[Callable[[Any], None], Callable[..., Any]]]:
    """A way to send messages to a room, and a way to wait for one of some types."""
    address = f"{url.replace('http', 'ws', 1)}/api/rooms/{room['code']}/ws"
    with connect(address, proxy=None, open_timeout=PATIENCE) as socket:

        def send(message: Any) -> None:
            socket.send(json.dumps(message))

        def receive(*kinds: str) -> Any:
            while (message := json.loads(socket.recv(PATIENCE)))["type"] not in kinds:
                pass
            return message

        send({"type": "hello", "protocol": 1, "keys": [room["host_key"]]})
        yield send, receive


def play_a_move(url: str, game: str) -> Any:
    """Returns the room, with the `version` that the move made."""
    room = json.loads(fetch(f"{url}/api/rooms", {"game": game, "players": 2, "start": True}))
    with seated(url, room) as (send, receive):
        seat, moves = next(item for item in receive("state")["legal"].items() if item[1])
        send({"type": "move", "id": "check", "seat": int(seat), "move": moves[0]})
        reply = receive("ack", "refused")
    require(reply["type"] == "ack", f"{game} refused a move: {reply}")
    print(f"Played a move of {game}.")
    return room | {"version": reply["version"]}


def check(computer: Computer) -> None:
    with computer.double_click() as url:
        # The pages' addresses hold a hash of every script, picture, catalogue and font.
        build = Assets(BUILT_IN.values()).build
        page = fetch(url)
        require(build in page, f"it opened no home page with this source's files, but\n{page}")
        rooms = [play_a_move(url, game) for game in BUILT_IN]
        with computer.double_click() as second_url:
            require(second_url == url, "a second start did not open the running one")
        computer.quit(url)
    with computer.double_click() as url:
        for room in rooms:
            with seated(url, room) as (_, receive):
                require(receive("state")["version"] >= room["version"], "a move was lost")
        computer.quit(url)
    print("The program starts, plays, opens again, quits, and keeps its games.")


if __name__ == "__main__":
    program = Path(sys.argv[1], EXECUTABLE).resolve()
    require(program.is_file(), f"there is no {program}")
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        check(Computer(program, Path(folder)))
