import pytest

from tests.browser.conftest import browser  # noqa: F401


@pytest.fixture
def sweep_seed(request):
    return request.config.getoption("sweep_seed")
