"""The bots that a user names: one of our levels, or a class of their own."""

import inspect
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from pkgutil import resolve_name

from msgspec import Struct

from narrow_escape.core.bots import LEVELS, Bot, Level
from narrow_escape.core.errors import SetupError, shown, suggest
from narrow_escape.lab.faults import describe_error, is_ctrl_c
from narrow_escape.lab.own_code import OwnCode, install, pack

Maker = Callable[[], Bot]
BotList = str | type[Bot] | Sequence[str | type[Bot]]

_SPEC = re.compile(r"(?!\d)\w+(\.(?!\d)\w+)*:(?!\d)\w+(\.(?!\d)\w+)*")


class Entrant(Struct, frozen=True):
    name: str
    level: Level | None = None
    source: str | Maker = ""
    """For a user's bot, `module:Class`, or the class itself if a program passed that."""

    def maker(self) -> Maker:
        """The user's class, or `SetupError`. Their code must have been installed."""
        if not isinstance(self.source, str):
            return self.source
        try:
            found: Maker = resolve_name(self.source)
        except BaseException as error:
            if is_ctrl_c(error):
                raise
            raise SetupError(f"cannot load {self.name}: {describe_error(error)}") from None
        return found


def read_entrants(bots: BotList) -> tuple[list[Entrant], OwnCode]:
    """Check each bot, and load those that are the user's; or raise `SetupError`."""
    listed = [bots] if isinstance(bots, type) else bots
    listed = listed.split(",") if isinstance(listed, str) else listed
    if not isinstance(listed, Sequence) or not listed:
        raise SetupError(f"bots is a list of levels and of module:Class, not {shown(bots)}")
    entrants = [_read(bot) for bot in listed]
    own = [one for one in entrants if one.level is None]
    try:
        code = pack([one.name.partition(":")[0] for one in own if isinstance(one.source, str)])
    except OSError as error:
        raise SetupError(f"cannot read {error.filename}: {error.strerror}") from None
    install(code)
    for entrant in own:
        _check_maker(entrant.name, entrant.maker())
    return entrants, code


def _read(bot: object) -> Entrant:
    if isinstance(bot, type):
        return Entrant(f"{bot.__module__}:{bot.__qualname__}", source=bot)
    if not isinstance(bot, str):
        raise SetupError(f"a bot is a level, module:Class or a class, not {shown(bot)}")
    name = bot.strip()
    if level := next((level for level in LEVELS if level == name.lower()), None):
        return Entrant(name, level)
    if ":" not in name:
        advice = suggest(name.lower(), LEVELS)
        raise SetupError(
            f"there is no bot level {shown(name)}; {advice} (your own bot is module:Class)"
        )
    if not _SPEC.fullmatch(name) or ".py:" in name:
        raise SetupError(
            f"a bot is named as in mybot:Mine, for the class Mine in mybot.py, not {shown(name)}"
        )
    return Entrant(name, source=name)


def _check_maker(name: str, maker: object) -> None:
    if not callable(maker):
        raise SetupError(f"{name} is not a class")
    if inspect.iscoroutinefunction(getattr(maker, "decide", None)):
        raise SetupError(f"{name} is not a bot: its method decide may not be async")
    if isinstance(maker, type) and not hasattr(maker, "decide"):
        raise SetupError(f"{name} is not a bot: it has no method decide(self, sight)")
    try:
        with suppress(ValueError):  # A compiled class may not tell its signature.
            inspect.signature(maker).bind()
    except TypeError as error:
        raise SetupError(f"{name} is called with no arguments, but is {error}") from None
