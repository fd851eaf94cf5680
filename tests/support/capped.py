"""The command in a process of its own, with little memory and little time."""

import subprocess
import sys

_PROGRAM = """
import resource
resource.setrlimit(resource.RLIMIT_AS, ({megabytes} * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, ({seconds},) * 2)
from narrow_escape.cli import run
for file in {files!r}:
    assert run([*{command!r}.split(), file]) == 1
"""


def refusals(command, files, megabytes, seconds):
    """The line with which `command` refuses each file."""
    names = [str(file) for file in files]
    program = _PROGRAM.format(command=command, files=names, megabytes=megabytes, seconds=seconds)
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stderr.splitlines()
