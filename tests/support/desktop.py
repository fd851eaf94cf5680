"""A server as it runs on someone's own computer, where it opens a browser."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager

from tests.support.server import ENVIRONMENT, PATIENCE, Server

COMMAND = "narrow_escape"
PROGRAM = "narrow_escape.cli.double_click"


class Desktop(Server):
    """Its browser only notes the addresses that it is given."""

    def __init__(self, folder):
        super().__init__(folder)
        self._opened = folder / "opened"
        self._opened.touch()
        self._browser = folder / "browser"
        self._browser.write_text(f'#!/bin/sh\necho "$1" >> "{self._opened}"\n')
        self._browser.chmod(0o755)

    @contextmanager
    def launched(self, module, *arguments):
        command = [sys.executable, "-m", module, "--host", "127.0.0.1", "--port", str(self.port)]
        with subprocess.Popen(
            [*command, "--data", self.data, *arguments],
            env=os.environ | ENVIRONMENT | {"BROWSER": str(self._browser)},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        ) as process:
            try:
                yield process
            finally:
                process.kill()

    @contextmanager
    def running(self, module, *arguments):
        with self.launched(module, *arguments) as process:
            assert any("is ready" in line for line in process.stdout)
            yield process

    def opened(self, count):
        """The addresses that the browser was given, once there are that many."""
        give_up = time.monotonic() + PATIENCE
        while len(found := self._opened.read_text().split()) < count:
            assert time.monotonic() < give_up, found
            time.sleep(0.03)
        return found
