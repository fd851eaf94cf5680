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
    parser.addoption("--whole-sweeps", action="store_true", help="run every case of tests/sweeps")
    parser.addoption("--sweep-seed", type=int, default=1, help="seeds the sweeps and their sample")
