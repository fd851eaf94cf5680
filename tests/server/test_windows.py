"""What the code does with the errors that Windows gives."""

import errno
import socket
from unittest.mock import AsyncMock, Mock

import pytest

from narrow_escape.cli.mistakes import Mistake
from narrow_escape.cli.network import DEFAULT_PORT, listen
from narrow_escape.server.event_loop import keep_accepting

HUNG_UP = OSError(errno.EINVAL, "The specified network name is no longer available")


async def test_a_failed_accept_is_tried_again_until_the_listener_is_closed():
    with socket.socket() as listener:
        assert await keep_accepting(AsyncMock(side_effect=[HUNG_UP, "next"]), listener) == "next"
    with pytest.raises(OSError, match="no longer available"):
        await keep_accepting(AsyncMock(side_effect=HUNG_UP), listener)


@pytest.mark.parametrize("number", [errno.EACCES, 10013])
def test_reserved_ports_are_skipped_unless_one_was_chosen(tmp_path, monkeypatch, number):
    refusals = [OSError(number, "forbidden")] * 201
    monkeypatch.setattr(socket, "create_server", Mock(side_effect=[*refusals, "a socket"]))
    with pytest.raises(Mistake, match="forbidden"):
        listen("127.0.0.1", DEFAULT_PORT, tmp_path / "port")
    assert listen("127.0.0.1", None, tmp_path / "port") == "a socket"
    assert int((tmp_path / "port").read_text()) == DEFAULT_PORT + 200
