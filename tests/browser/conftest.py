import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import launch_chromium
from tests.support.pages import Devices
from tests.support.patched_servers import TrustingServer
from tests.support.pocket import FileHost, PocketDevices, built_site


# Playwright holds an event loop while it runs, so it must stop before any asyncio test starts.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright, launch_chromium(playwright) as chromium:
        yield chromium


@pytest.fixture(scope="module")
def server(request, tmp_path_factory):
    """One for each file of tests. A test that kills it must start it again."""
    kind = getattr(request, "param", None) or TrustingServer
    if kind == "pocket":
        host = FileHost(built_site(tmp_path_factory))
    else:
        host = kind(tmp_path_factory.mktemp("server"))
    with host as running:
        yield running


@pytest.fixture
def devices(browser, server):
    kind = PocketDevices if isinstance(server, FileHost) else Devices
    opened = kind(browser, server, pseudo=True)
    yield opened
    opened.close()
    opened.check()


def pytest_generate_tests(metafunc):
    """A test that is marked `one_device` runs against both editions."""
    mark = metafunc.definition.get_closest_marker("one_device")
    if mark and (mark.kwargs.get("always") or metafunc.config.getoption("both_editions")):
        metafunc.parametrize("server", [None, "pocket"], indirect=True, ids=["served", "pocket"])
