"""The page that stands in for the box's electronic idol."""

import pytest
from playwright.sync_api import expect

from tests.games.temple_run.frozen import freeze_time
from tests.support.browser import PHONE
from tests.support.pages import assert_accessible, assert_no_scrolling


@pytest.fixture
def page(devices):
    page = devices.open("idol", size=PHONE)
    expect(page.locator(".tr-idol-timer")).to_have_css("position", "fixed")
    return page


def press(page, then_wait):
    page.keyboard.press("Space")
    page.clock.fast_forward(then_wait)


def test_it_fits_a_phone_and_is_accessible(page):
    assert_no_scrolling(page)
    for control in page.locator(".button, .tr-idol").all():
        expect(control).to_be_in_viewport(ratio=0.99)
    assert_accessible(page)


@pytest.mark.one_device
def test_a_turn_is_in_time_or_too_slow_and_the_next_round_is_shorter(page):
    freeze_time(page)
    page.get_by_role("button", name="hard").click()
    press(page, then_wait=5900)
    press(page, then_wait=500)
    expect(page.get_by_role("status")).to_contain_text("In time")
    press(page, then_wait=6000)
    expect(page.get_by_role("status")).to_contain_text("Too slow")
    press(page, then_wait=1500)  # The late press starts nothing.
    expect(page.locator(".tr-idol")).to_have_attribute("data-mood", "ready")
    expect(page.locator(".tr-round")).to_have_text("Round 2: 5.75 seconds")
    page.get_by_role("button", name="New game").click()
    expect(page.locator(".tr-round")).to_have_text("Round 1: 6 seconds")


def test_the_drums_turn_fast_at_the_press_and_keep_quickening(page):
    freeze_time(page)
    page.evaluate(
        """async () => {
          const script = new URL(document.body.dataset.script, document.baseURI);
          const { sound } = await import(new URL("../../../web/audio/sound.js", script));
          window.beats = [];
          sound.tone = () => beats.push(performance.now());
        }"""
    )
    page.keyboard.press("Space")
    page.clock.run_for(11_900)
    gaps = page.evaluate("beats.slice(1).map((beat, index) => beat - beats[index])")
    assert gaps == sorted(gaps, reverse=True)
    assert 400 > gaps[0] > 2 * gaps[-1]
