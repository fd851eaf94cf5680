import sys

import pytest
from playwright.sync_api import expect

from tests.support.desktop import PROGRAM, Desktop
from tests.support.pages import Devices, assert_accessible
from tests.support.server import PATIENCE


@pytest.mark.skipif(sys.platform == "win32", reason="its browser is a shell script")
def test_the_computer_that_runs_the_games_can_quit_after_a_question(browser, tmp_path):
    desktop = Desktop(tmp_path)
    devices = Devices(browser, desktop, pseudo=True)
    with desktop.running(PROGRAM) as process:
        phone = devices.open()
        expect(phone.get_by_role("button", name="Our family")).to_be_visible()
        expect(phone.get_by_role("button", name="Quit")).to_have_count(0)

        devices.url = desktop.url
        page = devices.open()
        page.get_by_role("button", name="Quit").press("Enter")
        page.get_by_role("button", name="Cancel").press("Enter")
        assert desktop.request("/healthz").status == 200

        page.get_by_role("button", name="Quit").press("Enter")
        page.get_by_role("button", name="Yes, quit").press("Enter")
        expect(page.get_by_role("heading", name="has stopped")).to_be_focused()
        expect(page.get_by_role("status")).to_contain_text("Your games are kept")
        assert process.wait(PATIENCE) == 0
    assert_accessible(page)
    devices.close()
    devices.check()
