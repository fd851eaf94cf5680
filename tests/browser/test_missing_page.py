from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.pages import assert_accessible


def test_a_mistyped_address_shows_the_way_home(devices):
    devices.expect_error("status of 404")
    page = devices.open("no/such/page", size=PHONE)
    expect(page.get_by_role("heading")).to_have_text("This path leads nowhere")
    assert_accessible(page)
    page.get_by_role("link", name="Home").click()
    expect(page).to_have_url(f"{devices.url}/")
