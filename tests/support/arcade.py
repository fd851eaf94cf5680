"""One challenge card in a browser, with its clock in the test's hands.

    card = open_card(devices, server, "whip-swing")
    trial = card.start()
    card.at(trial["params"]["period"] // 2)
    card.tap(500, 500)
    assert card.outcome()["scored"]

Places are in the field's units. Team 0 are the Race Winners, and try first.
"""

from narrow_escape import new_game
from narrow_escape.games.throw_me_the_idol.challenges.deck import TWELVE
from tests.support.pages import a_move, wait_until_drawn

_TAKE_THE_CLOCK = """async (time) => {
    const { href } = document.querySelector("link[href*='challenges.css']");
    const { Stopwatch } = await import(new URL("play/stopwatch.js", href));
    window.cardTime = time;
    Stopwatch.prototype.now = () => window.cardTime;
}"""
_SET_THE_CLOCK = """async (times) => {
    for (const time of times) {
        window.cardTime = time;
        await new Promise(requestAnimationFrame);
    }
}"""
# The page's own socket is the witness, so that no second client changes who is connected.
_KEEP_STATES = """window.states = [];
window.WebSocket = class extends WebSocket {
    constructor(...given) {
        super(...given);
        this.addEventListener("message", ({ data }) => {
            const message = JSON.parse(data);
            if (message.type === "state") window.states.push(message);
        });
    }
}"""


def plant_card(server, card_id, *, seed=1, players=None, gentle=False, **fields):
    """A room that is at the card's brief."""
    players = players or 2 * TWELVE[card_id].per_team
    options = {"arcade": card_id, "gentle": gentle}
    game = new_game("throw-me-the-idol", players=players, seed=seed, options=options)
    return server.plant(game.record(), **fields)


def open_card(devices, server, card_id, *, seed=1, gentle=False, **device):
    """One device that plays every seat. `device` is as for `Devices.open`."""
    room = plant_card(server, card_id, seed=seed, gentle=gentle)
    return CardPage(devices, room, room.keys, **device)


class CardPage:
    """A device in a room. In a duel, set `team` to choose the field that the mouse is on."""

    def __init__(self, devices, room, keys, script="", **device):
        self.room = room
        self.page = devices.open_room(room, keys, script=f"{_KEEP_STATES};{script}", **device)
        self.team = None
        self.now = 0
        self._judged = 0

    @property
    def state(self):
        return self.page.evaluate("states[states.length - 1]")

    @property
    def challenge(self):
        return self.state["view"]["challenge"]

    @property
    def field(self):
        side = "" if self.team is None else f"[data-team='{self.team}'] "
        return self.page.locator(f"{side}.dare-field[data-mode='play']").first

    def button(self, name):
        return self.page.locator(".dare").get_by_role("button", name=name, exact=True)

    def start(self, *, practice=False):
        """Say go for the next step, and give its trial. The clock then stands at 0."""
        self.page.locator(".dare[data-stage='brief'], .dare[data-stage='set']").wait_for()
        self.page.wait_for_function(
            "() => ['brief', 'set'].includes(states[states.length - 1].view.challenge.stage)"
        )
        if self.challenge["stage"] == "brief":
            self.button("Practise" if practice else "Play").click()
        self.button("Go!").wait_for()
        self.take_the_clock()
        with a_move(self.page):
            self.button("Go!").press("Enter")
        self.field.wait_for()
        return self.trial()

    def take_the_clock(self, milliseconds=0):
        self.page.evaluate(_TAKE_THE_CLOCK, milliseconds)
        self.now = milliseconds

    def trial(self, team=None):
        """As this device's view has it, so without the secret on a shared screen: see `secret`."""
        team = self.team if team is None else team
        lanes = self.challenge["lanes"]
        return next(lane["trial"] for lane in lanes if team in (None, lane["team"]))

    def secret(self, server):
        challenge = self.challenge
        keeper = challenge["lanes"][0]["cast"][challenge["keeper"]]
        with server.connect(self.room.code, self.room.keys[keeper]) as client:
            return client.view["challenge"]["lanes"][0]["trial"]["secret"]

    def at(self, milliseconds, *, every=None):
        """Move the clock, and let a frame see it; with `every`, a frame at each such interval."""
        between = range(self.now + every, milliseconds, every) if every else ()
        self.page.evaluate(_SET_THE_CLOCK, [*between, milliseconds])
        self.now = milliseconds

    def pixel(self, x, y):
        box = self.field.bounding_box()
        scale = min(box["width"], box["height"]) / 1000
        return (
            box["x"] + box["width"] / 2 + (x - 500) * scale,
            box["y"] + box["height"] / 2 + (y - 500) * scale,
        )

    def move(self, x, y):
        self.page.mouse.move(*self.pixel(x, y))

    def down(self, x, y):
        self.move(x, y)
        self.page.mouse.down()

    def up(self):
        self.page.mouse.up()

    def tap(self, x, y):
        self.down(x, y)
        self.up()

    def drag(self, start, end):
        self.down(*start)
        self.move(*end)
        self.up()

    def outcomes(self):
        """Wait until the next try is judged and shown; a duel's bout has one for each team."""
        found = self.page.wait_for_function(
            """(seen) => states.flatMap(({ version, events }) => events
                .filter((event) => event.kind === "challenge_judged")
                .map((event) => ({ version, outcomes: event.outcomes })))[seen]""",
            arg=self._judged,
        ).json_value()
        self._judged += 1
        wait_until_drawn(self.page, found["version"])
        return found["outcomes"]

    def outcome(self):
        """`scored`, `verdict` and `trial` of the next try to be judged."""
        return self.outcomes()[self.team or 0]
