"""Where the program lies in the folder that it was built into, on this system."""

import sys
from pathlib import PurePath

NAME = "Narrow Escape"

if sys.platform == "win32":
    PROGRAM = EXECUTABLE = PurePath(f"{NAME}.exe")
elif sys.platform == "darwin":
    PROGRAM = PurePath(f"{NAME}.app")
    EXECUTABLE = PROGRAM / "Contents" / "MacOS" / NAME
else:
    PROGRAM = PurePath("narrow-escape")
    EXECUTABLE = PROGRAM / "narrow-escape"
