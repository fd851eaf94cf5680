"""What only the pocket edition has to do. Tests that are marked `one_device` cover the rest."""

import json
import re

import pytest
from playwright.sync_api import expect

import narrow_escape
from narrow_escape.pocket.site import build
from tests.support.browser import HOST_NAME, PHONE
from tests.support.choosers import at_random, team_zero_wins, without_rerolls
from tests.support.ears import ears, wait_to_hear
from tests.support.lesson import shown_on, tap
from tests.support.newcomers import SEASONED
from tests.support.pages import a_move, assert_accessible, drawn_version, ending_of
from tests.support.pocket import (
    OVERHEAR,
    FileHost,
    build_into,
    built_site,
    kept_snapshot,
    send_move,
    state_of,
)
from tests.support.shell import GAME, TITLE, button, choose_setting, names_in_lobby
from tests.support.wording import lines_of

EVENING = [
    (TITLE, "Hard", ".dino-die.dino-next", at_random),
    ("Temple Run", "No timer", ".tr-idol:enabled", without_rerolls),
    ("Throw Me the Idol", "In the living room", ".idol-ready", team_zero_wins),
]
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
WAIT_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  while (!registration.waiting) await new Promise((go) => setTimeout(go, 50));
}"""
NOTE_PERSIST = "if (navigator.storage) navigator.storage.persist = () => sessionStorage.asked = 1"
DAMAGE_THE_CACHE = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  const files = await cache.keys();
  const named = (name) => files.find(({ url }) => url.includes(name));
  // This one unzips well, so it is Pyodide that has to refuse it.
  await cache.put(named("snapshot"), await cache.match(named("packs/lock")));
  for (const file of [named("packs/loader"), named("packs/pages")]) {
    await cache.put(file, new Response((await (await cache.match(file)).blob()).slice(0, -9)));
  }
}"""
WAIT_FOR_PAGES = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  while (!(await cache.keys()).some(({ url }) => url.includes("packs/pages"))) {
    await new Promise((go) => setTimeout(go, 50));
  }
}"""
START_FROM_THE_SNAPSHOT = """async ([home, runtime, code]) => {
  const load = (name) => import(new URL(name, location));
  const cache = await caches.open((await caches.keys())[0]);
  const files = await (await load("runtime.js")).downloadRuntime({ home, runtime }, cache);
  const snapshot = new (await load("snapshot.js")).Snapshot(cache, home, navigator.userAgent);
  const { pyodide } = await (await load("start.js")).startPython(files, snapshot);
  if (!(await snapshot.kept)) throw new Error("Python started afresh.");
  const before = Date.now() / 1000;
  return [before, ...pyodide.runPython(code).toJs(), Date.now() / 1000];
}"""
CLOCKS_AND_LUCK = """import random, secrets, time
now, tick = time.time(), time.monotonic()
time.sleep(0.01)
[now, time.monotonic() - tick, [random.random(), random.Random().random(), secrets.token_hex()]]"""
TYPEFACES = """async () =>
  (await document.fonts.load('1em "Fredoka One"')).map(({ status }) => status)"""


@pytest.fixture
def server(tmp_path_factory):
    with FileHost(built_site(tmp_path_factory)) as host:
        yield host


@pytest.fixture
def devices(devices, server):
    """At an address that browsers trust, so with the service worker."""
    devices.url = server.url
    return devices


def play_on(page, choose):
    state = state_of(page)
    while state["status"] != "over":
        for seat, moves in state["legal"].items():
            if move := choose(state["view"], int(seat), moves):
                send_move(page, int(seat), move)
                break
        state = state_of(page, f"state.version > {state['version']}")
    return state["view"]["winners"]


def test_after_one_visit_every_game_is_played_to_its_end_with_no_host(server, devices, tmp_path):
    page = devices.open(size=PHONE, script=OVERHEAR + NOTE_PERSIST + ";" + SEASONED)
    expect(page.get_by_text("Ready to play offline")).to_be_visible()
    assert page.evaluate("sessionStorage.asked")
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    assert_accessible(page)
    # This counts the copy for offline play, which a first roll need not wait for.
    assert sum(size for _, size in server.sent) < 10_000_000
    kept_snapshot(page)
    server.stop()

    for name, code in [("Español", "es"), ("Français", "fr"), ("English", "en")]:
        button(page, name).press("Enter")
        ready = lines_of(code)["web/locales", "pocket.offline.ready"]
        expect(page.get_by_text(ready)).to_be_visible()
        expect(page.locator("html")).to_have_attribute("lang", code)
        if code == "fr":
            page.reload()
            expect(button(page, name)).to_have_attribute("aria-pressed", "true")
    page.get_by_role("link", name="Challenge Arcade").click()
    expect(page.locator(".dare-poster")).to_have_count(12)
    assert page.evaluate(TYPEFACES) == ["loaded"]
    page.goto(devices.address("idol"))
    page.locator(".tr-idol").wait_for()
    page.goto(devices.address(""))
    button(page, f"Play here: {TITLE}").click()
    for number, (title, setting, first_tap, choose) in enumerate(EVENING):
        if number:
            button(page, "Next game").click()
            button(page, title).click()
        button(page, "Learn by playing").click()
        tap(page, shown_on(page))
        button(page, "Leave the lesson").click()
        choose_setting(page, setting)
        button(page, "Start").click()
        with a_move(page):
            page.locator(first_tap).first.click(force=True)
        before = state_of(page)
        page.reload()
        assert state_of(page)["view"] == before["view"]
        winners = play_on(page, choose)
        ending_of(page).wait_for()

    page.get_by_role("link", name="Replay").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    download.value.save_as(tmp_path / "game.json")
    assert narrow_escape.replay(json.loads((tmp_path / "game.json").read_text())).winners == winners


def test_a_lobby_needs_no_python_and_its_taps_outlast_a_failed_download(server, devices):
    devices.expect_error("status of 503")
    server.held = server.broken = "packs/wasm"
    page = devices.open(size=PHONE)
    button(page, f"With phones: {TITLE}").click()
    expect(page.get_by_role("dialog")).to_contain_text("Phones need a computer")
    button(page, "Close").click()
    button(page, f"Play here: {TITLE}").click()
    expect(names_in_lobby(page)).to_have_text(["Fox", "Frog"])
    button(page, "Show on TV").click()
    expect(page.get_by_role("dialog")).to_contain_text("Plug this device into the TV")
    expect(button(page, "This screen is the TV")).to_have_count(0)
    page.keyboard.press("Escape")
    page.reload()
    button(page, "Add a bot").click()
    expect(page.get_by_role("progressbar", name="Fetching the games")).to_have_count(1)
    assert_accessible(page)

    server.released.set()
    expect(page.get_by_role("alertdialog")).to_contain_text("The download failed")
    assert_accessible(page)
    server.broken = "packs/pages"
    page.keyboard.press("Enter")
    expect(names_in_lobby(page)).to_have_text(["Fox", "Frog", "Owl"])
    page.go_back()
    expect(page.get_by_text("Not ready for offline play: a download failed")).to_be_visible()
    server.broken = None
    button(page, "Try again").click()
    expect(page.get_by_text("Ready to play offline")).to_be_visible()


def test_the_chosen_narrator_is_kept_after_the_first_roll_and_heard_with_no_host(server, devices):
    devices.voice = True
    room = server.create_room(GAME, players=2)
    page = devices.open_room(room, room.keys, size=PHONE, locale="es", script=SEASONED + ears())
    page.wait_for_function("() => navigator.serviceWorker.controller", polling=50)
    page.wait_for_function("() => played.length", polling=50)
    assert sum(size for _, size in server.sent) < 10_000_000
    with a_move(page):
        page.locator(".dino-die").click(force=True)
    expect(page.get_by_text(lines_of("es")["web/locales", "pocket.offline.ready"])).to_be_visible()
    assert {path.split("/")[-2] for path, _ in server.sent if path.endswith(".mp3")} == {"es"}
    server.stop()

    page.goto(devices.address(""))
    page.locator('.box[data-game="temple-run"] .primary').click()
    page.locator(".lesson-offer").click()
    wait_to_hear(page, lines_of("es")["games/temple_run/locales", "lesson.spoken.goal"], "es")


def test_the_home_page_offers_the_game_in_progress_and_the_family_before_python(server, devices):
    devices.url = devices.url.replace("127.0.0.1", HOST_NAME)
    page = devices.open(size=PHONE)
    button(page, f"Play here: {TITLE}").click()
    button(page, "Start").click()
    drawn_version(page)

    page.add_init_script("Worker.prototype.postMessage = () => {}")
    page.goto(devices.address(""))
    tile = page.get_by_role("link", name=f"Carry on: {TITLE}")
    expect(tile).to_contain_text("Fox, Frog")
    button(page, "Our family").click()
    expect(page.get_by_role("dialog")).to_contain_text("Frog")
    expect(page.get_by_role("dialog")).to_contain_text("only in this browser")
    button(page, "Close").click()

    (python,) = page.workers
    tile.click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    assert page.workers == [python]


def test_a_move_is_not_shown_until_it_is_stored_and_a_second_tab_takes_over(server, devices):
    room = server.create_room(GAME, players=2)
    first = devices.open_room(room, room.keys, size=PHONE, script=OVERHEAR)
    before, (python,) = drawn_version(first), first.workers
    python.evaluate(
        """() => {
          self.add = IDBObjectStore.prototype.add;
          IDBObjectStore.prototype.add = function () { this.transaction.abort(); };
        }"""
    )
    first.locator(".dino-die").click(force=True)
    expect(first.get_by_role("alertdialog")).to_contain_text("This device is full")
    assert state_of(first)["version"] == before
    python.evaluate("() => { IDBObjectStore.prototype.add = self.add; }")
    button(first, "Try again").click()
    rolled = state_of(first, f"state.version > {before}")

    # This tab is asleep, and does not hear of the second until it tries to write.
    python.evaluate(
        """() => {
          const real = IDBDatabase.prototype.transaction;
          IDBDatabase.prototype.transaction = function () {
            IDBDatabase.prototype.transaction = real;
            self.woken = true;
            return { objectStore: () => ({ get: () => ({}) }) };
          };
        }"""
    )
    second = first.context.new_page()
    second.goto(first.url)
    assert state_of(second)["view"] == rolled["view"]
    assert python.evaluate("self.woken")
    move = rolled["legal"]["0"][-1] if rolled["legal"]["0"] else {"do": "roll"}
    seat = 0 if rolled["legal"]["0"] else 1
    send_move(first, seat, move)
    expect(first.get_by_role("alertdialog")).to_contain_text("another tab")
    assert state_of(first)["version"] == rolled["version"]
    send_move(second, seat, move)
    moved = state_of(second, f"state.version > {rolled['version']}")

    button(first, "Play here").click()
    assert state_of(first, f"state.version === {moved['version']}")["view"] == moved["view"]
    expect(second.get_by_role("alertdialog")).to_contain_text("another tab")


def test_an_update_waits_for_the_home_page_and_a_hidden_tab_stops_the_clock(
    server, devices, tmp_path, monkeypatch
):
    room = server.create_room("temple-run", players=2, options={"level": "easy"})
    page = devices.open_room(room, [room.host_key, *room.keys], size=PHONE, script=OVERHEAR)
    expect(page.get_by_text("Ready to play offline")).to_be_visible()
    page.locator(".tr-idol:enabled").click(force=True)
    state_of(page, "state.view.deadline")
    page.evaluate(SET_HIDDEN, True)
    paused = state_of(page, "state.status === 'paused'")

    colour = page.locator("meta[name=theme-color]")
    old = build.COLOUR
    monkeypatch.setattr(build, "COLOUR", "#123456")
    server.folder = tmp_path / "newer"
    build_into(server.folder)
    server.sent.clear()
    other = page.context.new_page()
    other.goto(devices.address("idol"))
    other.evaluate(WAIT_FOR_UPDATE)
    assert [path for path, _ in server.sent if "packs/" in path and "pages-" not in path] == []
    page.reload()
    expect(colour).to_have_attribute("content", old)

    page.goto(devices.address(""))
    button(page, "Update").click()
    expect(page.get_by_role("alert")).to_contain_text("other tabs")
    other.close()
    server.stop()
    button(page, "Update").press("Enter")
    expect(colour).to_have_attribute("content", "#123456")
    page.get_by_role("link", name="Carry on").click()
    assert state_of(page)["view"] == paused["view"]


def test_damaged_files_are_replaced_and_a_snapshot_freezes_no_clock_or_luck(server, devices):
    room = server.create_room(GAME, players=2)
    page = devices.open_room(room, room.keys, size=PHONE, script=OVERHEAR)
    expect(page.get_by_text("Ready to play offline")).to_be_visible()
    with a_move(page):
        page.locator(".dino-die").click(force=True)
    before = state_of(page)
    kept_snapshot(page)
    page.evaluate(DAMAGE_THE_CACHE)
    tools = page.context.new_cdp_session(page)
    tools.send("ServiceWorker.enable")
    tools.send("ServiceWorker.stopAllWorkers")
    server.sent.clear()

    page.reload()
    assert state_of(page)["view"] == before["view"]
    assert kept_snapshot(page) > 1_000_000
    page.evaluate(WAIT_FOR_PAGES)
    packs = {match[1] for path, _ in server.sent if (match := re.search(r"packs/(\w+)", path))}
    assert packs == {"loader", "pages"}

    runtime = json.loads(page.locator("#site").text_content())["runtime"]
    wish, draws = [devices.address(""), runtime, CLOCKS_AND_LUCK], []
    for _ in range(2):
        earlier, now, slept, luck, later = page.workers[0].evaluate(START_FROM_THE_SNAPSHOT, wish)
        assert earlier <= round(now, 3) <= later
        assert slept > 0
        draws += luck
    assert len(set(draws)) == len(draws)


def test_a_browser_that_cannot_run_python_is_told_so(devices):
    devices.expect_error('Not from a catalogue: .* class="old-browser"')
    page = devices.open(script="delete window.WebAssembly")
    expect(page.get_by_role("alert")).to_contain_text("cannot run Narrow Escape by itself")
    assert page.workers == []
