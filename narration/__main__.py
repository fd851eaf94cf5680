"""Records the clips that the catalogues need and the narrator lacks."""

import argparse
from pathlib import Path

from narration.checking import Check
from narration.making import make
from narration.script import Script, ScriptError
from narration.sources import narrated_languages
from narration.studio import Studio


def main() -> None:
    parser = argparse.ArgumentParser("scripts/narrate", description=__doc__)
    parser.add_argument("language", choices=narrated_languages())
    parser.add_argument("--listen", action="store_true", help="then transcribe every clip")
    parser.add_argument("--redo", action="store_true", help="and record the misheard ones again")
    parser.add_argument("--voices", type=Path, required=True, help=argparse.SUPPRESS)
    wish = parser.parse_args()
    script = Script(wish.language)
    studio = Studio(script.narrator, wish.voices)
    make(script, studio)
    if wish.listen or wish.redo:
        check = Check(script, studio)
        if wish.redo:
            check.redo()
        check.report()


try:
    main()
except ScriptError as error:
    raise SystemExit(error) from None
