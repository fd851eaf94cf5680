"""What a user's bot can do wrong, caught and put in one line."""

import re
import signal
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from numbers import Real
from pathlib import Path
from time import monotonic
from types import FrameType
from typing import Any

from msgspec.structs import replace

from narrow_escape.core.bots import LEAST_DELAY_MS, Bot, Decision, Sight
from narrow_escape.core.errors import shown

_LONGEST_DELAY = 24 * 60 * 60 * 1000
_MOST_ASKINGS = 1000
_MOST_LETTERS = 200
_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")
_LIBRARIES = (Path(__file__).parents[1], Path(traceback.__file__).parent)


class Fault(Exception):
    """The message follows the bot's name, as in "raised KeyError: 'x'"."""

    def __init__(self, seat: int, cause: str) -> None:
        # A seed gives the same report every time, and it can always be written as UTF-8.
        super().__init__(_ADDRESS.sub("", cause).encode(errors="backslashreplace").decode())
        self.seat = seat


class Guarded:
    """A user's bot, which gives a well-formed answer or raises `Fault`."""

    def __init__(self, make: Callable[[], Bot], seat: int) -> None:
        self.is_waiting = False
        self.asked: float | None = None
        """When it began to think, if it is thinking."""
        self._seat = seat
        with self._watch(" when it was made"):
            self._bot = make()

    def decide(self, sight: Sight) -> Decision | None:
        if len(sight.live) >= _MOST_ASKINGS:
            raise Fault(self._seat, f"gave {_MOST_ASKINGS} answers in a row with no move")
        with self._watch():
            decision = self._bot.decide(sight)
            nonsense = None if decision is None else _nonsense_in(decision)
        if nonsense is not None:
            raise Fault(self._seat, f"returned {nonsense}")
        self.is_waiting = decision is None
        return decision and replace(decision, delay=max(int(decision.delay), LEAST_DELAY_MS))

    @contextmanager
    def _watch(self, when: str = "") -> Iterator[None]:
        self.asked = monotonic()
        try:
            yield
        except BaseException as error:
            if is_ctrl_c(error):
                raise
            raise Fault(self._seat, f"raised {describe_error(error)}{when}") from None
        finally:
            self.asked = None


def _nonsense_in(decision: object) -> str | None:
    if not isinstance(decision, Decision):
        return f"{_described(decision)}, not a Decision"
    delay: Any = decision.delay
    is_number = isinstance(delay, Real)
    if not is_number or not abs(delay) < _LONGEST_DELAY:
        return f"the delay {_described(delay)}, not milliseconds up to a day"
    if not isinstance(decision.live, dict | None):
        return f"the live message {_described(decision.live)}, not a dict"
    return None


def _described(value: object) -> str:
    is_data = isinstance(value, dict | list | tuple | str | int | float | None)
    return shown(value) if is_data else f"an object of type {type(value).__name__}"


def is_ctrl_c(error: BaseException) -> bool:
    """In a worker, which no Ctrl+C reaches, a `KeyboardInterrupt` is the bot's own."""
    return (
        isinstance(error, KeyboardInterrupt)
        and threading.current_thread() is threading.main_thread()
        and signal.getsignal(signal.SIGINT) is not signal.SIG_IGN
    )


def describe_error(error: BaseException) -> str:
    """With the last line of the user's own that it came through."""
    if isinstance(error, SyntaxError) and error.filename:
        return f"SyntaxError: {error.msg} ({Path(error.filename).name}, line {error.lineno})"
    text = " ".join("".join(traceback.format_exception_only(error)).split())[:_MOST_LETTERS]
    return text + own_line(reversed([*traceback.walk_tb(error.__traceback__)]))


def own_line(stack: Iterable[tuple[FrameType, int]]) -> str:
    """The first of these that is the user's, as in " (mybot.py, line 5)"; or nothing."""
    for frame, line in stack:
        file = Path(frame.f_code.co_filename)
        if file.suffix == ".py" and not any(map(file.is_relative_to, _LIBRARIES)):
            return f" ({file.name}, line {line})"
    return ""
