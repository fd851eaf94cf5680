"""Temple Run and its idol timer, when a tap could go astray or play is interrupted."""

from playwright.sync_api import expect

from narrow_escape import new_game
from tests.games.temple_run.frozen import freeze_time
from tests.games.temple_run.table import BOOST, START
from tests.support.pages import a_move

SIDEWAYS = {"width": 568, "height": 320}
_CUTTABLE = """window.WebSocket = class extends WebSocket {
    constructor(url) {
        super(url);
        window.line = this;
        if (window.isCut) this.close();
    }
}"""
_CUT = """() => {
    const now = Date.now();
    Object.assign(window, { isCut: true, gone: 0 });
    Date.now = () => now + gone;
    line.close();
}"""


def boxed(tmp_path, text, **how):
    path = tmp_path / "box.toml"
    path.write_text(text, encoding="utf-8")
    return new_game("temple-run", players=2, seed=1, components=path, **how)


def test_keys_work_after_the_help_on_any_layout_and_picked_dice_are_kept(server, devices, tmp_path):
    game = boxed(tmp_path, "die = [1]", options={"level": ["off", "hard"]})
    room = server.plant(game.record())
    page = devices.open_room(room, room.keys)
    expect(page.locator(".tr-level")).to_have_text(["No timer", "Hard"])

    def press(key, code):
        page.locator("body").dispatch_event("keydown", {"key": key, "code": code})

    with a_move(page):
        press("\N{CYRILLIC SMALL LETTER I}", "KeyB")
    page.get_by_role("button", name="How to play").click()
    page.get_by_role("dialog").get_by_role("button", name="Close").click()
    with a_move(page):
        page.keyboard.press("Space")
    expect(page.get_by_role("dialog")).to_have_count(0)
    press("é", "Digit2")
    picked = page.locator(".tr-die[aria-pressed=true]")
    with server.connect(room.code, room.host_key) as host, a_move(page):
        host.do("pause")
    expect(picked).to_have_attribute("aria-keyshortcuts", "2")
    page.reload()
    expect(picked).to_have_attribute("aria-keyshortcuts", "2")
    page.emulate_media(forced_colors="active")
    expect(picked).not_to_have_css("box-shadow", "none")


def test_with_reduced_motion_a_late_stop_starts_no_clock(server, devices, tmp_path):
    game = boxed(tmp_path, "die = [1]\ntimer.easy = { first = 0.5, step = 0, floor = 0.5 }")
    room = server.plant(game.record())
    page = devices.open_room(room, room.keys, reads=True)
    freeze_time(page)
    page.locator(".tr-idol").click()
    expect(page.locator(".tr-banner")).to_be_visible()
    page.clock.run_for(1500)
    expect(page.locator(".tr-banner")).to_be_visible()
    expect(page.locator(".tr-idol")).to_be_disabled()


def test_a_press_made_offline_starts_no_turn_twelve_seconds_later(server, devices):
    room = server.plant(new_game("temple-run", players=2, seed=1).record())
    page = devices.open_room(room, room.keys, script=_CUTTABLE)
    page.evaluate(_CUT)
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    page.keyboard.press("Space")
    page.evaluate("Object.assign(window, { isCut: false, gone: 12_000 })")
    expect(page.get_by_role("alert").filter(has_text="connection was lost")).to_be_visible()
    expect(page.get_by_text("Reconnecting")).to_have_count(0)
    with server.connect(room.code) as watcher:
        assert watcher.view["phase"] == "ready"
        expect(page.locator(".tr-idol")).to_be_enabled()
        page.keyboard.press("Space")
        watcher.until(lambda state: state["view"]["phase"] == "rolling")


def test_the_landing_is_in_view_after_a_big_boost(server, devices, tmp_path):
    game = boxed(tmp_path, "die = [3]", options={"level": "off"})
    game.play(0, BOOST)
    game.play(0, START)
    helps = {"temple-run": {"landing": True, "coach": True}}
    room = server.plant(game.record(), seats=[{"helps": helps}, {}])
    page = devices.open_room(room, room.keys, size=SIDEWAYS)
    expect(page.locator(".tr-target")).to_have_attribute("data-space", "38")
    expect(page.locator(".tr-target")).to_be_in_viewport(ratio=0.99)
    expect(page.locator(".tr-coach")).to_be_visible()
    page.get_by_role("button", name="See the whole path").click()
    expect(page.locator(".tr-target")).to_be_in_viewport(ratio=0.99)


def test_the_idol_timer_fits_a_sideways_phone_and_keeps_its_round_and_turn(devices):
    page = devices.open("idol", size=SIDEWAYS)
    for _ in range(4):
        page.get_by_role("button", name="Later round").press("Enter")
    for control in page.locator(".tr-idol-timer :is(a, button)").all():
        expect(control).to_be_in_viewport(ratio=0.99)
    expect(page.get_by_text("When a runner is out")).to_be_visible()
    page.locator(".tr-idol").click()
    page.reload()
    expect(page.locator(".tr-idol")).to_have_attribute("data-mood", "running")
    expect(page.locator(".tr-round")).to_have_text("Round 5: 10 seconds")
