"""Making a box in the workshop by touch, and playing on it."""

import re

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.pages import drawn_version
from tests.support.shell import button

_TOUCH_ELSEWHERE = """for (const type of ["pointerdown", "pointerup"])
    document.body.dispatchEvent(new PointerEvent(type, { clientX: -99 }))"""


def start_box(devices, game):
    """A phone with a new box on its workbench, made from the game's classic one."""
    page = devices.open(f"workshop#{game}", size=PHONE, touch=True)
    page.locator('.workshop-cover.new[data-key="classic"]').tap()
    page.locator(".bench-spot").first.wait_for()
    return page


def tap(page, control):
    """Two taps on one spot in quick succession would count as one, so the last is forgotten."""
    page.evaluate(_TOUCH_ELSEWHERE)
    control.tap()


def turn_to(page, part):
    tab = button(page.get_by_role("navigation", name="Parts of the box"), part)
    tap(page, tab)
    expect(tab).to_have_attribute("aria-pressed", "true")


def place(page, name):
    return page.locator(f'[data-place="{name}"]')


def paint(page, brush, *places):
    tap(page, page.get_by_role("group", name="Brushes").get_by_role("button", name=brush).first)
    for name in places:
        tap(page, place(page, name))


def expect_at(page, name, what):
    expect(place(page, name)).to_have_accessible_name(re.compile(f"{what}\u200b?$"))


def name_the_box(page, name):
    tap(page, page.locator(".bench-name"))
    page.get_by_label("Its name").fill(name)
    tap(page, button(page, "Done"))


def play(page):
    """Through the lobby, to the game's board."""
    tap(page, page.get_by_role("button", name="Play", exact=True))
    button(page, "Start").tap()
    drawn_version(page)


def find_again(page, devices, game, name):
    """Loads the workshop afresh, and opens the family's box."""
    page.goto(devices.address(f"workshop#{game}"))
    button(page.get_by_role("region", name="Our boxes"), name).tap()
