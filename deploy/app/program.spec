# PyInstaller's recipe, which build.py runs.
import sys
from pathlib import Path

import contents
import resvg_py
from layout import EXECUTABLE, PROGRAM

icon = Path(workpath, "icon.png")
icon.write_bytes(resvg_py.svg_to_bytes(svg_path=str(contents.PACKAGE / "web/icon.svg"), width=1024))

found = Analysis(
    ["start.py"],
    pathex=[str(contents.SOURCE)],
    hiddenimports=contents.modules(),
    datas=contents.data_files(),
    # Nothing reads from a terminal, and readline's library would bring the GPL with it.
    excludes=[*contents.strangers(), "readline"],
)
code = [PYZ(found.pure), found.scripts]
files = [found.binaries, found.datas]
options = {"name": EXECUTABLE.stem, "console": False, "upx": False}

if sys.platform == "win32":
    # One file, since people open a program inside its zip. It unpacks itself outside the
    # temporary folder, which Windows may empty while the server is left running for weeks.
    unpacked = r"%LOCALAPPDATA%\narrow-escape-program"
    EXE(*code, *files, icon=str(icon), runtime_tmpdir=unpacked, **options)
else:
    folder = COLLECT(EXE(*code, exclude_binaries=True, **options), *files, name=PROGRAM.stem)
    if sys.platform == "darwin":
        BUNDLE(
            folder,
            name=PROGRAM.name,
            icon=str(icon),
            bundle_identifier="narrow-escape.game-night",
            version=contents.PROJECT["version"],
            # It has no window, so it needs no place in the Dock.
            info_plist={"LSUIElement": True},
        )
