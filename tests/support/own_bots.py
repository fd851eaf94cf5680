"""Bots of a user's, as files in a folder, and the command run there as a process."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from functools import partial

from tests.support.server import ENVIRONMENT

CHANCER = """
import random
from narrow_escape import Decision

class Mine:
    def decide(self, sight):
        return Decision(random.choice(sight.legal))
"""


@contextmanager
def started(folder, *arguments, module="narrow_escape", **streams):
    """In a session of its own, which ends with the block, workers and all."""
    # A shell's background job ignores Ctrl+C, and so would all that it starts.
    as_in_a_terminal = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        # Like the installed command, `-P` leaves the working folder off the path.
        [sys.executable, "-P", "-m", module, *map(str, arguments)],
        cwd=folder,
        env=os.environ | ENVIRONMENT,
        text=True,
        start_new_session=True,
        preexec_fn=as_in_a_terminal,
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams,
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def read_until(stream, words):
    """The next line with these words in it."""
    lines = []
    for line in iter(stream.readline, ""):
        if words in line:
            return line
        lines.append(line)
    raise AssertionError(f"it never said {words!r}, but {lines}")
