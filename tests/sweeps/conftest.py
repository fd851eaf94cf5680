"""The sweeps run a seeded sample of their cases, or all of them with --whole-sweeps."""

import random

import pytest

from tests.browser.conftest import browser  # noqa: F401


@pytest.fixture
def sweep_seed(request):
    return request.config.getoption("sweep_seed")


def pytest_collection_modifyitems(config, items):
    """Keeps `count` of the cases of each test that is marked `sample(count)`.

    Each case draws its own lot, so that a new case does not change the rest of the sample.
    """
    if config.getoption("whole_sweeps"):
        return
    cases = {}
    for item in items:
        if mark := item.get_closest_marker("sample"):
            cases.setdefault((item.path, item.originalname, *mark.args), []).append(item)
    seed, left_out = config.getoption("sweep_seed"), []
    for (*_, count), group in cases.items():
        group.sort(key=lambda item: random.Random(f"{seed} {item.name}").random())
        left_out += group[count:]
    config.hook.pytest_deselected(items=left_out)
    items[:] = [item for item in items if item not in left_out]
