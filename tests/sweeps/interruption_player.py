"""Someone with a phone, one finger, and every seat of a room."""

import json
from contextlib import contextmanager
from pathlib import Path

from tests.support.browser import PHONE
from tests.support.idol_page import fingers_on
from tests.support.pages import wait_until_drawn

_RIG = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
_AFRESH = """(passes) => {
    localStorage.clear();
    localStorage.setItem("narrow-escape:rooms", passes);
}"""
_SETTLED = """() => {
    const drawn = document.querySelector(".table")?.dataset.version;
    const shown = drawn ? Number(drawn) >= rig.version : document.querySelector(".lobby");
    return rig.version !== null && rig.unanswered.size === 0 && shown;
}"""
_PASS_TIME = """async (milliseconds) => {
    rig.stopwatch += milliseconds;
    await new Promise(requestAnimationFrame);
}"""
_ON_THE_FIELD = """(field, [x, y]) => {
    const { left, top, width, height } = field.querySelector("svg").getBoundingClientRect();
    const scale = Math.min(width, height) / 1000;
    return { x: left + width / 2 + (x - 500) * scale, y: top + height / 2 + (y - 500) * scale };
}"""
# It is found and measured in one go, since a redraw may replace it in between.
_MIDDLE = """([control]) => {
    control.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = control.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
}"""
_BETWEEN_TAPS, _WITHIN_A_DOUBLE_TAP = 1000, 150


class Phone:
    """One tab for many rooms, since most of a new device's cost is in fetching the pages."""

    def __init__(self, devices):
        self._devices = devices
        self.page = devices.open("healthz", size=PHONE, touch=True, script=_RIG)
        self._send = fingers_on(self.page)
        self.finger = None

    def touch(self, kind, point=None):
        self.finger = point
        self._send(kind, [point] if point else [])

    @contextmanager
    def visit(self, room, as_host):
        """As a device that has been nowhere else. It fails on any error in the console."""
        keys = [*room.keys, *[room.host_key] * as_host]
        self.page.set_viewport_size(PHONE)
        self.page.context.clear_cookies()
        self.page.evaluate(_AFRESH, json.dumps([{"code": room.code, "keys": keys}]))
        self.page.goto(f"{self._devices.url}/r/{room.code}")
        try:
            yield
        finally:
            if self.finger:
                self.touch("touchCancel")
            self.page.goto(f"{self._devices.url}/healthz")
            self._devices.check()


class Player:
    """A place is a control's locator, a point of the screen, or a pair in a field's units.

    `midway` is where an errand is interrupted. A challenge's clock moves only in `wait`.
    """

    def __init__(self, phone, room, interruption):
        self.page = phone.page
        self.room = room
        self._phone = phone
        self._interruption = interruption

    @property
    def field(self):
        return self.page.locator(".dare-field[data-mode='play']").first

    @property
    def is_touching(self):
        return self._phone.finger is not None

    def button(self, name, *, exact=False):
        return self.page.get_by_role("button", name=name, exact=exact).first

    def midway(self):
        self._interruption.strike(self)

    def settle(self):
        """Until all that the page asked has been answered, and drawn."""
        self.page.wait_for_function(_SETTLED)

    def see(self, answer):
        wait_until_drawn(self.page, answer["version"])

    def doom_next_request(self):
        """The line dies with the request on it, and then again with the answer on it."""
        self.page.evaluate("rig.cuts = 2")

    def carry_on(self):
        """Takes up a try that stands still, as its screen asks, and sits out its countdown."""
        self.settle()
        if not self.room.is_in_a_try():
            return
        self.field.wait_for()
        if (asked := self.page.locator(".dare-sign").get_by_role("button")).count():
            asked.press("Enter")
        self.page.locator(".dare-sign:empty").wait_for(state="attached")

    def wait(self, milliseconds):
        self.page.evaluate(_PASS_TIME, milliseconds)

    def down(self, place):
        self._touch("touchStart", self._land(place))

    def stay_down(self, place):
        """Lands again, if the interruption took the finger away."""
        if not self.is_touching:
            self.down(place)

    def move(self, place):
        self._touch("touchMove", self._point(place))

    def up(self):
        if (point := self._phone.finger) is not None:
            self._touch("touchEnd")
            self._bounce(point)

    def let_go(self, how="touchEnd"):
        """The finger leaves, though not because its work is done."""
        if self.is_touching:
            self._touch(how)

    def tap(self, place):
        point = self._land(place)
        self.page.touchscreen.tap(**point)
        self._bounce(point)

    def press(self, control):
        """With the finger on it when the interruption comes, and again unless that counted."""
        if not self._interruption.doubles_taps:
            self.down(control)
            self.midway()
            # Whether a finger that stayed so long still clicks depends on the machine's speed.
            self.let_go("touchCancel")
            self.settle()
        if not self.room.news():
            self.tap(control)

    def _bounce(self, point):
        self.wait(_WITHIN_A_DOUBLE_TAP)
        if self._interruption.doubles_taps:
            # At its worst, the second tap lands on whatever the first has brought up.
            self.settle()
            self.page.evaluate("(gap) => rig.touchedAt += gap", _WITHIN_A_DOUBLE_TAP)
            self.page.touchscreen.tap(**point)

    def _land(self, place):
        self.page.evaluate("(gap) => rig.touchedAt += gap", _BETWEEN_TAPS)
        return self._point(place)

    def _point(self, place):
        if isinstance(place, dict):
            return place
        if isinstance(place, tuple):
            return self.field.evaluate(_ON_THE_FIELD, place)
        place.wait_for()
        self.wait(0)
        return place.evaluate_all(_MIDDLE)

    def _touch(self, kind, point=None):
        self._phone.touch(kind, point)
        self.wait(0)
