"""Devices on a running server, for the browser tests and for screenshots.

    with Server(folder) as server, open_devices(server) as devices:
        room = server.create_room("dinosaur-escape", players=2)
        tablet = devices.open_room(room, keys=room.keys)
        phone = devices.open("", size=PHONE, touch=True)

Each device has storage of its own. Leaving the block fails on any console error, uncaught
exception or breach of the content security policy.
"""

import json
import re
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.support import pseudo_locale
from tests.support.browser import HOST_NAME, TABLET, launch_chromium

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
PATIENCE_MS = 45_000
LOST_SERVER = r"WebSocket connection to .* failed"

expect.set_options(timeout=PATIENCE_MS)

_REPORT_CSP = """addEventListener("securitypolicyviolation", (event) =>
    console.error(`CSP: ${event.violatedDirective} in ${event.sourceFile}:${event.lineNumber}`))"""
_GIVE_KEYS = """if (location.protocol !== "about:" && !localStorage.getItem("narrow-escape:rooms"))
    localStorage.setItem("narrow-escape:rooms", {})"""
_VOLUMES = """if (location.protocol !== "about:" && !localStorage.getItem("narrow-escape:volume"))
    localStorage.setItem("narrow-escape:volume", JSON.stringify({}))"""


def reading_for(most):
    """A script that cuts the pauses that are left for reading to this many milliseconds."""
    return f"""{{
        const later = setTimeout;
        const isReading = () => new Error().stack.includes("Pace.hold");
        window.setTimeout = (act, delay, ...rest) =>
            later(act, isReading() ? Math.min(delay, {most}) : delay, ...rest);
    }}"""


class Devices:
    """`url` is where they find the server; set it to go through a proxy.

    With `pseudo`, pages run in the pseudo-locale, and any word that missed the catalogues fails.
    New devices have their music turned off, to save the processor, until `music` is set, and their
    voice, for which the games wait, until `voice` is.
    """

    def __init__(self, browser, server, pseudo=False):
        self.pseudo = pseudo
        self.music = False
        self.voice = False
        self._own_words = set(pseudo_locale.NAMES)
        self.url = f"http://{HOST_NAME}:{server.port}"
        self._browser = browser
        self._contexts = []
        self._errors = []
        self._expected = [LOST_SERVER]

    def open(
        self,
        path="",
        *,
        size=TABLET,
        touch=False,
        calm=True,
        reads=False,
        script=None,
        files=None,
        locale="en-US",
    ):
        """A new device at `path`. `calm` asks for reduced motion; `script` runs before the page.

        With `touch`, two taps on one spot within 300 ms are a double tap, and make one move.
        A calm device skips the pauses that are left for reading, unless it `reads`.
        `files` maps URL patterns to scripts that are served in place of the real ones.
        """
        context = self._browser.new_context(
            viewport=size,
            has_touch=touch,
            locale=locale,
            reduced_motion="reduce" if calm else "no-preference",
        )
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        hurry = calm and not reads and reading_for(60)
        context.add_init_script(silencing(music=not self.music, voice=not self.voice))
        for source in filter(
            None, (_REPORT_CSP, hurry, self.pseudo and pseudo_locale.SCRIPT, script)
        ):
            context.add_init_script(source)
        for pattern, source in (files or {}).items():
            context.route(pattern, _serving(source))
        context.on("console", self._hear)
        context.on("weberror", lambda uncaught: self._errors.append(uncaught.error.stack))
        page = context.new_page()
        page.goto(self.address(path))
        return page

    def address(self, path):
        """Of a page, which is named by its path on a server."""
        return f"{self.url}/{path.lstrip('/')}"

    def open_room(self, room, keys=(), *, script="", **device):
        """A device that holds `keys`, once it shows the lobby or has drawn the game.

        It plays the seats whose own keys it holds; the host key alone makes a shared screen.
        """
        script = f"{giving_keys({room.code: keys})};\n{script}"
        page = self.open(f"r/{room.code}", script=script, **device)
        try:
            page.locator(".lobby, .table[data-version]").wait_for()
        finally:
            self.check()
        return page

    def expect_error(self, pattern):
        """Allow console errors that match, such as `"status of 404"`."""
        self._expected.append(pattern)

    def expect_words(self, *texts):
        """Allow the words of text that a user wrote, which no catalogue can hold."""
        self._own_words.update(word for text in texts for word in pseudo_locale.words_in(text))

    def check(self):
        unexpected = [
            error
            for error in self._errors
            if not any(re.search(pattern, error) for pattern in self._expected)
            and not pseudo_locale.only_reports(error, self._own_words)
        ]
        self._errors.clear()
        assert not unexpected, "\n".join(dict.fromkeys(unexpected))

    def close(self):
        for context in self._contexts:
            context.close()
        self._contexts.clear()

    def _hear(self, message):
        if message.type == "error":
            self._errors.append(f"{message.text} ({message.location['url']})")


def silencing(music=True, voice=True):
    """A script with which a new device has these turned off."""
    levels = {name: 0 for name, is_off in (("music", music), ("voice", voice)) if is_off}
    return _VOLUMES.format(json.dumps(levels))


def giving_keys(keys_by_code):
    """A script with which a new device holds these keys."""
    passes = [{"code": code, "keys": list(keys)} for code, keys in keys_by_code.items()]
    return _GIVE_KEYS.format(json.dumps(json.dumps(passes)))


def _serving(source):
    return lambda route: route.fulfill(body=source, content_type="text/javascript")


@contextmanager
def open_devices(server):
    """Devices in a browser of their own, for a script. Tests use the `devices` fixture."""
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        devices = Devices(browser, server)
        yield devices
        devices.check()


def drawn_version(page):
    """The version of the last state that the game's page has drawn, after its animations."""
    return int(page.locator(".table[data-version]").get_attribute("data-version"))


def wait_until_drawn(page, version):
    """Wait until the page has drawn this version of the room, or a later one."""
    page.wait_for_function(
        "(version) => Number(document.querySelector('.table')?.dataset.version) >= version",
        arg=version,
    )


@contextmanager
def a_move(page):
    """Wait, at the end of the block, until the page has drawn a newer state than before it."""
    before = drawn_version(page)
    yield
    wait_until_drawn(page, before + 1)


def prompt_of(page):
    """The words in the bar."""
    return page.locator(".bar-words")


def ending_of(page):
    return page.get_by_role("region", name="Result")


def open_host_controls(page):
    """The keyboard passes the press-and-hold at once."""
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Host controls").press("Enter")
    return page.get_by_role("dialog", name="Host controls")


def assert_accessible(page):
    """Fail on anything that axe-core finds serious or critical."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    violations = page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })")
    serious = [
        f"{violation['id']}: {node['html'][:200]}\n{node['failureSummary']}"
        for violation in violations["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert not serious, "\n\n".join(serious)


def assert_no_scrolling(page):
    size = page.evaluate(
        "({ width: document.documentElement.scrollWidth,"
        " height: document.documentElement.scrollHeight })"
    )
    assert size == page.viewport_size


def first_visit_bytes(devices, game, language="en"):
    """What a new device transfers, headers included, from the home page to a game's first move."""
    page = devices.open(locale=language, script="performance.setResourceTimingBufferSize(2000)")

    def transferred():
        page.wait_for_load_state("networkidle")
        return page.evaluate(
            "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"
        )

    play = page.locator(f'.box[data-game="{game}"] .primary')
    play.wait_for()
    home = transferred()
    play.click()
    page.locator(".lobby-go .big").click()
    drawn_version(page)
    return home + transferred()
