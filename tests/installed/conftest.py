import pytest

from tests.support.packages import install_pig


@pytest.fixture(scope="session")
def pig(tmp_path_factory):
    """A folder in which the example is installed."""
    return install_pig(tmp_path_factory.mktemp("pig"))
