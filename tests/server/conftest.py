from itertools import count

import pytest

from tests.support.server import Server

_strangers = count(1)


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def server(shared_server):
    """One server for many tests. Whatever a test throws at it, it must not fail."""
    yield shared_server
    assert "Traceback" not in shared_server.log


@pytest.fixture
def stranger():
    """The header with which a proxy passes on a caller that the server has not seen before."""
    return {"X-Forwarded-For": f"198.51.100.{next(_strangers)}"}
