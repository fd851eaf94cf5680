"""Opens a scene on one device, for one party, and takes it from stop to stop."""

from dataclasses import dataclass
from random import Random

from tests.support.browser import PHONE
from tests.support.pages import wait_until_drawn
from tests.support.wording import reworded, worded

LONG_NAMES = [
    "Maximiliana Featherstonehaugh-Wolfington",
    "Grandmother Wilhelmina Montgomery-Browne",
    "Hubertblainewolfeschlegelsteinhausenberg",
    "Uncle Muhammad from down the Meadow Road",
    "Christopher Robin and his bear of honour",
    "Anna-Magdalena Oluwadamilola Abdurrahman",
]
"""Each has the 40 letters that a name may have."""

_HOLD_MOMENTS = """{
    const later = setTimeout;
    window.setTimeout = (...timer) =>
        window.holding && new Error().stack.includes("Pace.hold") ? 0 : later(...timer);
}"""
# A tip would hide the screen that a tour has come to see, so the tours ask for them instead.
_ASK_FOR_NO_TIP = """window.WebSocket = class extends WebSocket {
    send(text) {
        if (JSON.parse(text).type !== "explain") super.send(text);
    }
}"""


@dataclass(frozen=True)
class Party:
    players: int | None
    """`None` for the most that the game seats."""
    long_names: bool
    late: bool

    def seats(self, scene, seed):
        """Each is a person who is new to the game, and so is offered and shown the most."""
        count = max(self.players or scene.most, scene.fewest)
        people = [{"person": f"person-{n}"} for n in range(count)]
        if not self.long_names:
            return people
        names = Random(seed).sample(LONG_NAMES, len(LONG_NAMES))
        ages = ["little", "grown-up", "kid"]
        return [
            person | {"name": names[n % len(names)], "age": ages[n % 3]}
            for n, person in enumerate(people)
        ]


PARTIES = {
    "two": Party(2, long_names=False, late=False),
    "four": Party(4, long_names=True, late=False),
    "most": Party(None, long_names=True, late=True),
}


class Visit:
    """`host` is a second connection, which acts for everybody who is not at the page."""

    def __init__(self, devices, server, scene, party, seed, language):
        self.devices, self.server, self.language = devices, server, language
        self.seats = party.seats(scene, seed)
        self.room = scene.plant(
            server, players=len(self.seats), seed=seed, late=party.late, seats=self.seats
        )
        self.host = server.connect(self.room.code, self.room.host_key, *self.room.keys)
        self.page = None

    def open(self, device, *, running):
        """A `tablet` has every seat, a `phone` the seat to act, a `tv` none; these three host."""
        if running and self.host.state["status"] == "paused":
            self.host.do("resume")
        keys = {
            "tablet": [self.room.host_key, *self.room.keys],
            "phone": [self.room.host_key, self.room.keys[self.seat_to_act]],
            "tv": [self.room.host_key],
            "guest": [],
        }[device]
        touch = device in ("phone", "guest")
        self.page = self.devices.open_room(
            self.room,
            keys,
            size=PHONE,
            touch=touch,
            locale=self.language,
            script=f"{_HOLD_MOMENTS};{_ASK_FOR_NO_TIP}",
        )

    @property
    def seat_to_act(self):
        legal = self.host.state.get("legal") or {}
        return next((int(seat) for seat, moves in legal.items() if moves), 0)

    def ask(self, kind, **fields):
        """Sends a request, and waits until the page has drawn what came of it."""
        wait_until_drawn(self.page, self.host.do(kind, **fields)["version"])

    def hold_moments(self):
        """From now on, whatever is shown for a time to read stays."""
        self.page.evaluate("window.holding = true")

    def go_to(self, *steps):
        """Closes any dialog, takes each step, and waits for the last, which is a selector.

        A step is the English name of a button or a link, or a function of this visit.
        """
        *steps, selector = steps
        while self.page.get_by_role("dialog").count():
            self.page.keyboard.press("Escape")
        for step in steps:
            if callable(step):
                step(self)
            else:
                self.control(step).press("Enter")
        self.page.locator(reworded(selector, self.language)).first.wait_for()

    def worded(self, english):
        return worded(english, self.language)

    def control(self, name):
        dialog = self.page.get_by_role("dialog").last
        scope = dialog if dialog.count() else self.page
        button, link = (
            scope.get_by_role(role, name=self.worded(name)) for role in ("button", "link")
        )
        return button.or_(link).first
