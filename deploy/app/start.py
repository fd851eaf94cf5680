"""What the built program runs first: it makes up for how PyInstaller and the system start it."""

import ctypes
import os
import subprocess
import sys


def leave_other_programs_alone() -> None:
    """A browser that inherited the way to our libraries would load them in place of its own."""
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetDllDirectoryW(None)
    elif "LD_LIBRARY_PATH_ORIG" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ["LD_LIBRARY_PATH_ORIG"]
    else:
        os.environ.pop("LD_LIBRARY_PATH", None)


def main() -> None:
    leave_other_programs_alone()
    if sys.platform == "darwin" and sys.argv[1:2] != ["serve"]:
        # macOS starts no second copy of an open app, but sends it an event that only a window could
        # hear. So the app ends at once, and leaves the serving to a process of its own.
        subprocess.Popen([sys.executable, "serve", *sys.argv[1:]], start_new_session=True)
        return
    if sys.stdout is None or sys.stderr is None:
        # Windows gives no streams to a program that has no console.
        sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123, SIM115

    from narrow_escape.cli import double_click

    double_click.main()


main()
