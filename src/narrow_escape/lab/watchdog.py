"""Naming a bot that seems to hang. It forfeits nothing, or results would depend on the machine."""

import logging
import sys
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from time import monotonic
from traceback import walk_stack

from narrow_escape.lab.faults import Guarded, own_line

_PATIENCE_SECONDS = 30
_LOOK_SECONDS = 1

_log = logging.getLogger(__name__)


@contextmanager
def watching(bots: Mapping[str, Guarded]) -> Iterator[None]:
    """Warn, once, if one of these takes long over a decision. Its key says which, and where."""
    over, player = threading.Event(), threading.get_ident()

    def watch() -> None:
        while not over.wait(_LOOK_SECONDS):
            for name, bot in bots.items():
                if (asked := bot.asked) is not None and monotonic() - asked > _PATIENCE_SECONDS:
                    at = own_line(walk_stack(sys._current_frames()[player]))
                    _log.warning(
                        "%s has not answered in %s seconds%s.", name, _PATIENCE_SECONDS, at
                    )
                    return

    if bots:
        threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        over.set()
