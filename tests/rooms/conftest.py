import pytest

from tests.support.rooms import Home


@pytest.fixture
async def home(tmp_path):
    home = Home(tmp_path)
    yield home
    home.close()
