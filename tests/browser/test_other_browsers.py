"""Firefox and WebKit, driven by Selenium: a game from the home page to its end, and every page."""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from random import Random

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from narrow_escape.games import KITS
from tests.support.pages import silencing
from tests.support.pocket import FileHost, built_site
from tests.support.server import PATIENCE
from tests.support.shell import TITLE
from tests.support.valley_page import BRISK

KEEP_ERRORS = """window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
console.error = (...parts) => errors.push(parts.join(" "));"""
QUIET_FIREFOX = {
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "ui.prefersReducedMotion": 1,
}


def program(name):
    return shutil.which(name) or pytest.skip(f"needs {name}")


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or program("firefox")
    options.add_argument("-headless")
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit(folder):
    path, command = program("WebKitWebDriver"), [program("Xvfb"), "-displayfd", "1"]
    settings = folder / "gtk-3.0" / "settings.ini"
    settings.parent.mkdir()
    settings.write_text("[Settings]\ngtk-enable-animations=0\n")
    with ExitStack() as stack:
        screen = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        stack.callback(screen.terminate)
        environment = os.environ | {
            "DISPLAY": f":{screen.stdout.readline().strip()}",
            "XDG_CONFIG_HOME": str(folder),
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        service = webdriver.WebKitGTKService(path, env=environment)
        yield stack.enter_context(webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service))


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as opened:
        opened.set_window_size(1024, 768)
        yield opened


def until(driver, condition, seconds=PATIENCE):
    return WebDriverWait(driver, seconds, 0.05, [WebDriverException]).until(lambda _: condition())


def find(driver, selector):
    return driver.find_elements(By.CSS_SELECTOR, selector)


def press(driver, name):
    path = f'//button[@aria-label="{name}" or starts-with(normalize-space(), "{name}")]'
    until(driver, lambda: driver.find_element(By.XPATH, path).click() or True)


def tap_what_glows(driver, random):
    if glowing := find(driver, ".dino-landing, .tip .primary") or find(driver, ".dino-next"):
        webdriver.ActionChains(driver, duration=0).click(random.choice(glowing)).perform()


def reload(driver):
    """As a person does. The refresh of Firefox's driver is a forced one, past a service worker."""
    driver.execute_script("window.stale = true; location.reload()")
    until(driver, lambda: driver.execute_script("return !window.stale"))


def start_from_home(driver, server, title, *choices):
    driver.get(server.url)
    driver.execute_script(silencing())
    press(driver, f"Play here: {title}")
    until(driver, lambda: find(driver, ".lobby"))
    driver.execute_script(KEEP_ERRORS + BRISK)
    for choice in choices:
        for name in ("Settings", choice, "Close"):
            press(driver, name)
    press(driver, "Start")
    until(driver, lambda: find(driver, ".table[data-version]"))


@pytest.mark.sample(1)
def test_a_game_is_played_to_its_end_by_tapping_what_glows(driver, server):
    start_from_home(driver, server, TITLE, "Hard")
    random = Random(1)

    def tap_until_it_ends():
        tap_what_glows(driver, random)
        return find(driver, '.table[data-status="over"]')

    until(driver, tap_until_it_ends, seconds=300)
    until(driver, lambda: "Play again" in find(driver, '[aria-label="Result"]')[0].text)
    assert driver.execute_script("return errors") == []


@pytest.mark.sample(3)
@pytest.mark.parametrize("name", KITS)
def test_every_game_starts_and_draws_without_an_error(driver, server, name):
    start_from_home(driver, server, KITS[name].title)
    assert until(driver, lambda: find(driver, ".bar-words:not(:empty), .tip-words"))
    assert driver.execute_script("return errors") == []


@pytest.mark.sample(1)
def test_the_pocket_edition_plays_on_after_a_reload_with_its_host_gone(driver, tmp_path_factory):
    def version():
        tables = until(driver, lambda: find(driver, ".table[data-version]"))
        return int(tables[0].get_attribute("data-version"))

    def make_a_move():
        before, random = version(), Random(1)
        # Some moves take two taps.
        until(driver, lambda: version() > before or tap_what_glows(driver, random))

    with FileHost(built_site(tmp_path_factory)) as host:
        driver.get(host.url)
        until(driver, lambda: "Ready to play offline" in driver.page_source)
    driver.execute_script(silencing())
    press(driver, f"Play here: {TITLE}")
    press(driver, "Start")
    make_a_move()
    rolled = version()
    reload(driver)
    driver.execute_script(KEEP_ERRORS + BRISK)
    assert version() >= rolled
    make_a_move()
    assert driver.execute_script("return errors") == []
