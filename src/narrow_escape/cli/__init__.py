"""The `narrow-escape` command."""

import io
import signal
import sys

import typer

from narrow_escape.cli.bot import bot
from narrow_escape.cli.components import components
from narrow_escape.cli.mistakes import Mistake, printable
from narrow_escape.cli.replay import replay
from narrow_escape.cli.serve import serve
from narrow_escape.cli.simulate import simulate
from narrow_escape.cli.tournament import tournament
from narrow_escape.core.errors import RecordError, SetupError
from narrow_escape.games import INSTALLED

app = typer.Typer(
    help="A game night in the browser. With no command, it serves the games.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (serve, simulate, tournament, bot, replay, components):
    app.command()(command)


def main() -> None:
    stop_as_on_ctrl_c()
    sys.exit(run(sys.argv[1:]))


def stop_as_on_ctrl_c() -> None:
    """SIGTERM and a closed terminal also unwind a command, so that it closes what it opened."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:
        # By way of SIGTERM, which the web server takes over while it runs.
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


def prepare_streams() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A Windows pipe cannot encode every name.


def run(arguments: list[str]) -> int:
    """Run a command and return its exit status. A mistake becomes one line on standard error."""
    prepare_streams()
    INSTALLED.report_broken()
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments = ["serve", *arguments]
    try:
        return int(app(arguments, prog_name="narrow-escape", standalone_mode=False) or 0)
    except (Mistake, SetupError, RecordError) as mistake:
        message, status = str(mistake), 1
    except typer.Abort:
        return 130
    except typer.TyperException as error:
        message, status = error.format_message(), 2
    print(f"narrow-escape: {printable(message)}", file=sys.stderr)
    return status
