"""An event loop whose listener outlives a caller who hangs up at once.

On Windows, asyncio closes the listening socket when one accept fails (CPython's issue 93821), and
its other loop stops at 512 sockets.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")
_RETRY_SECONDS = 0.01


async def keep_accepting(
    accept: Callable[[socket.socket], Awaitable[T]], listener: socket.socket
) -> T:
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
        await asyncio.sleep(_RETRY_SECONDS)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.create_task(keep_accepting(super().accept, listener))

    def new_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())


LOOP = f"{__name__}:new_loop" if sys.platform == "win32" else "auto"
"""For uvicorn's `loop` setting."""
