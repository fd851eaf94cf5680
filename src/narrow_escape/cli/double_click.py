"""`narrow-escape serve` for someone who has no terminal: the browser is the only screen."""

import sys
import time
import traceback
import webbrowser

import typer

from narrow_escape.cli import app, prepare_streams, stop_as_on_ctrl_c
from narrow_escape.cli.data_folder import FolderInUse, running_at
from narrow_escape.cli.failure_page import show_failure
from narrow_escape.cli.mistakes import Mistake, printable
from narrow_escape.cli.serve import DOUBLE_CLICKED

# How long a server that is starting or stopping may hold the folder without listening.
_HANDOVER_SECONDS = 10
_RETRY_SECONDS = 0.2


def main() -> None:
    stop_as_on_ctrl_c()
    sys.exit(run(sys.argv[1:]))


def run(arguments: list[str]) -> int:
    """Takes the flags of `serve`, and returns the exit status."""
    prepare_streams()
    flags = arguments[1:] if arguments[:1] == ["serve"] else arguments
    with_browser = "--no-browser" not in flags
    try:
        return _serve_or_open(flags, with_browser)
    except (typer.Abort, KeyboardInterrupt):
        return 130
    except Mistake as mistake:
        cause = str(mistake)
    except typer.TyperException as error:
        cause = error.format_message()
    except Exception:
        cause = traceback.format_exc()
    print(f"narrow-escape: {printable(cause)}", file=sys.stderr)
    if with_browser:
        show_failure(cause)
    return 1


def _serve_or_open(flags: list[str], with_browser: bool) -> int:
    give_up = time.monotonic() + _HANDOVER_SECONDS
    while True:
        try:
            status = app(
                ["serve", *flags],
                prog_name="narrow-escape",
                standalone_mode=False,
                obj=DOUBLE_CLICKED,
            )
            return int(status or 0)
        except FolderInUse as refusal:
            if not with_browser or time.monotonic() > give_up:
                raise
            if url := running_at(refusal.folder):
                webbrowser.open(url)
                return 0
        time.sleep(_RETRY_SECONDS)


if __name__ == "__main__":
    main()
