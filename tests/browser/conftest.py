import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser import launch_chromium
from tests.support.pages import Devices
from tests.support.server import Server


# Playwright holds an event loop while it runs, so it must stop before any asyncio test starts.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright, launch_chromium(playwright) as chromium:
        yield chromium


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """One for each file of tests. A test that kills it must start it again."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def devices(browser, server):
    opened = Devices(browser, server, pseudo=True)
    yield opened
    opened.close()
    opened.check()
