"""The sweeps run a seeded sample of their cases, or all of them with --whole-sweeps."""

import random

import pytest

from tests.browser.conftest import browser  # noqa: F401


@pytest.fixture
def sweep_seed(request):
    return request.config.getoption("sweep_seed")


def pytest_collection_modifyitems(config, items):
    """Keeps `count` of the cases of each test that is marked `sample(count)`."""
    if config.getoption("whole_sweeps"):
        return
    cases = {}
    for item in items:
        if mark := item.get_closest_marker("sample"):
            cases.setdefault((item.path, item.originalname, *mark.args), []).append(item)
    left_out = []
    for (_, name, count), group in cases.items():
        random.Random(f"{config.getoption('sweep_seed')} {name}").shuffle(group)
        left_out += group[count:]
    config.hook.pytest_deselected(items=left_out)
    items[:] = [item for item in items if item not in left_out]
