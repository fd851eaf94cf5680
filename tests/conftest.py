import random

from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--both-editions", action="store_true", help="run every one_device test twice")
    parser.addoption("--every-case", action="store_true", help="run whole what is marked `sample`")
    parser.addoption("--sweep-language", help="of the layout sweep, in place of the longest")
    parser.addoption("--sweep-seed", type=int, default=1, help="seeds the sweeps and each sample")


def pytest_collection_modifyitems(config, items):
    """Keeps `count` of the cases of each test that is marked `sample(count)`.

    Each case draws its own lot, so that a new case does not change the rest of the sample.
    """
    if config.getoption("every_case"):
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
