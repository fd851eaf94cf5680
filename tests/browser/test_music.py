"""Whether the music is heard, by what reaches the loudspeaker."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.ears import ears, hush, wait_to_hear
from tests.support.pages import open_host_controls

# The music's first gain node is its fader. The effects make theirs another way.
LISTEN = """window.GainNode = class extends GainNode {
  constructor(audio, options) {
    super(audio, options);
    window.fader ??= this;
    window.ear ??= this.connect(new AnalyserNode(audio));
  }
};
window.loudness = () => {
  const samples = new Float32Array(2048);
  window.ear?.getFloatTimeDomainData(samples);
  return Math.max(...samples);
};"""
SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture(autouse=True)
def with_music(devices):
    devices.music = True


def until(page, condition):
    page.wait_for_function(f"() => {condition}", polling=50)


def plays(page):
    until(page, "loudness() > 0.002")


def rests(page):
    until(page, "fader.gain.value < 0.0001 && loudness() < 0.0001")


def fetched(page):
    names = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    return {name.rpartition("/")[2] for name in names if "/audio/music/" in name}


def test_music_waits_for_a_tap_and_plays_in_one_visible_tab_at_its_own_volume(devices):
    page = devices.open(script=LISTEN + ears(clip_seconds=60), size=PHONE)
    sound = page.get_by_role("button", name="Sound")
    sound.wait_for()
    assert not fetched(page)
    sound.click()
    plays(page)
    assert "home-theme.js" in fetched(page)
    page.evaluate(SET_HIDDEN, True)
    rests(page)
    page.evaluate(SET_HIDDEN, False)
    plays(page)

    page.get_by_role("slider", name="Voice").press("End")
    wait_to_hear(page, "Like this.")
    until(page, "fader.gain.value < 0.008")
    hush(page)
    until(page, "fader.gain.value > 0.02")

    other = page.context.new_page()
    other.goto(page.url)
    other.get_by_role("button", name="Sound").click()
    plays(other)
    rests(page)
    other.get_by_role("slider", name="Music").press("Home")
    rests(other)
    other.reload()
    other.get_by_role("button", name="Sound").click()
    expect(other.get_by_role("slider", name="Music")).to_have_value("0")
    assert not fetched(other)


def test_the_tv_takes_a_games_music_from_a_phone_and_rests_in_a_pause(server, devices):
    room = server.create_room("dinosaur-escape", players=2)
    phone = devices.open_room(room, [room.host_key], size=PHONE, script=LISTEN)
    phone.get_by_role("button", name="Menu").click()
    plays(phone)
    assert "home-theme.js" not in fetched(phone)

    tv = devices.open_room(room, room.keys[:1], size=PHONE, script=LISTEN)
    for name in ("Menu", "Show on TV", "This screen is the TV"):
        tv.get_by_role("button", name=name).click()
    plays(tv)
    rests(phone)
    expect(phone.get_by_text("The music plays on another device.")).to_be_visible()

    phone.keyboard.press("Escape")
    open_host_controls(phone).get_by_role("button", name="Pause").click()
    rests(tv)
