"""Something to do in each phase of each game, and with each kind of a challenge's input."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from tests.support.idol import best_move
from tests.support.idol_page import Side
from tests.sweeps.scenes import IDOL, TEMPLE, VALLEY

_ORIGIN_ON_SCREEN = "(thing) => ({ x: thing.getScreenCTM().e, y: thing.getScreenCTM().f })"
_TO_THE_END = 40_000


@dataclass(frozen=True)
class Errand:
    scene: str
    run: Callable
    does: str
    """The kinds of all that the room should keep of it, in order."""
    hosts: bool = False
    """Whether only a host may."""
    newcomers: bool = False
    """Whether its players are people whom tips stop."""

    @property
    def can_be_paused(self):
        return not self.scene.endswith(("/lobby", "/over"))


def button(name, *, exact=False):
    return lambda player: player.press(player.button(name, exact=exact))


def piece(selector):
    return lambda player: player.press(player.page.locator(selector).first)


def walk(player):
    if (unpicked := player.page.locator(".dino-mover.dino-next")).count():
        player.tap(unpicked.first)
    player.press(player.page.locator(".dino-landing").first)


def regroup(player):
    player.press(player.page.locator(".dino-landing").first)
    finish_regrouping(player)


def finish_regrouping(player):
    for _ in player.room.view["movers"]:
        player.settle()
        if not player.room.news():
            player.tap(player.page.locator(".dino-landing").first)


def pass_a_tip(player):
    """A host's pause is the one interruption that ends it."""
    player.down(player.button("Got it"))
    player.midway()
    player.let_go("touchCancel")
    player.settle()
    if "tip" in player.room.state:
        player.tap(player.button("Got it"))
    player.page.locator(".table[data-status='playing']").wait_for()
    finish_regrouping(player)


def lay_a_card(player):
    side, move = Side(player.page, 0), best_move(player.room.view | {"now": 0}, 0)

    def drag():
        player.down(side.turn(move))
        player.move(side.spot(move))

    drag()
    player.midway()
    if not player.is_touching:
        drag()
    player.up()


def sit_out_the_countdown(player):
    player.midway()
    view = player.room.until(lambda view: view["phase"] == "race")
    Side(player.page, 0).play(best_move(view | {"now": 0}, 0))


def say_go(player):
    """Gives what was dealt for the try."""
    player.button("Go!").press("Enter")
    player.field.wait_for()
    player.carry_on()
    return player.room.view["challenge"]["lanes"][0]["trial"]["params"]


def drawn(player, selector):
    return player.field.locator(selector).evaluate(_ORIGIN_ON_SCREEN)


def stroke(player, start, halfway, end):
    player.down(start)
    player.move(halfway)
    player.wait(500)
    player.midway()
    player.stay_down(start)
    player.move(end)
    player.up()


def drag(*places):
    def run(player):
        say_go(player)
        stroke(player, *places)

    return run


def steer_the_catcher(player):
    say_go(player)
    player.down((700, 800))
    player.wait(300)
    player.midway()
    player.wait(7000)


def tap_in_time(player):
    say_go(player)
    player.wait(900)
    player.midway()
    player.wait(900)
    player.tap((500, 500))


def draw_first(player):
    """So early a finger counts for nothing, and nor may what becomes of it."""
    params = say_go(player)
    player.down((500, 500))
    player.wait(500)
    player.midway()
    player.let_go()
    player.wait(params["flashes"][-1]["at"])
    player.tap((500, 500))
    player.wait(params["closes"])


def pour(player):
    player.wait(say_go(player)["opens"])
    player.down((500, 500))
    player.wait(1100)
    player.midway()
    player.stay_down((500, 500))
    player.wait(400)
    player.up()


def run_the_tunnel(player):
    line = [tuple(place) for place in say_go(player)["line"]]
    player.down(line[6])
    player.wait(200)
    player.midway()
    player.stay_down(line[6])
    player.wait(500)
    player.move(line[9])
    player.up()
    player.wait(_TO_THE_END)


def balance(player):
    say_go(player)
    player.down((500, 700))
    player.move((600, 700))  # A browser tells of no move until the finger has gone some way.
    player.move((510, 700))
    player.wait(300)
    player.midway()
    player.stay_down((510, 700))
    player.move((400, 700))
    player.wait(_TO_THE_END)


def cross_the_stones(player):
    stones = [f"[data-stone='{row} {column}']" for row, column in enumerate(say_go(player)["safe"])]
    player.wait(8000)
    player.down(drawn(player, stones[0]))
    player.midway()
    player.up()
    for stone in stones[1:]:
        player.tap(drawn(player, stone))


def shuffle_the_urns(player):
    say_go(player)
    first, second = (f"[data-urn] >> nth={number}" for number in (0, 1))
    player.tap(drawn(player, first))
    player.down(drawn(player, second))
    player.midway()
    player.up()
    player.tap(drawn(player, first))
    player.wait(38_000)


def place_the_fireflies(player):
    say_go(player)
    player.tap((300, 700))
    stroke(player, (700, 650), (700, 550), (700, 450))
    player.tap((500, 750))


def brush_and_miss(player):
    say_go(player)
    stroke(player, (60, 900), (160, 900), (60, 900))
    player.tap((900, 900))
    player.wait(_TO_THE_END)


_TRY, _BOUT = "go attempt", "go go attempt attempt"
ERRANDS = {
    "add a bot": Errand(f"{TEMPLE}/lobby", button("Add a bot"), "player", hosts=True),
    "start": Errand(f"{VALLEY}/lobby", button("Start", exact=True), "game", hosts=True),
    "roll the die": Errand(f"{VALLEY}/roll", piece(".dino-die"), "roll"),
    "move a dinosaur": Errand(f"{VALLEY}/move", walk, "move"),
    "turn a fern": Errand(f"{VALLEY}/flip", piece(".dino-next[data-fern]"), "flip"),
    "regroup": Errand(f"{VALLEY}/regroup", regroup, "regroup"),
    "pass a tip": Errand(f"{VALLEY}/regroup", pass_a_tip, "regroup", newcomers=True),
    "start running": Errand(f"{TEMPLE}/ready", button("Press the idol to start"), "start"),
    "stop running": Errand(f"{TEMPLE}/rolling", button("Press the idol to stop"), "stop"),
    "steal": Errand(f"{TEMPLE}/steal", button(re.compile("^Take a .* from")), "steal"),
    "roll for the monkey": Errand(
        f"{TEMPLE}/monkey", button("Roll for the monkey", exact=True), "roll"
    ),
    "get ready": Errand(f"{IDOL}/ready", button("Ready", exact=True), "ready"),
    "count down": Errand(f"{IDOL}/countdown", sit_out_the_countdown, "deadline place"),
    "race": Errand(f"{IDOL}/race", lay_a_card, "place"),
    **{
        f"play {game} again": Errand(f"{game}/over", button("Play again"), "game")
        for game in (VALLEY, TEMPLE, IDOL)
    },
    "swap a card": Errand("living-room/card", button("Swap for the next card"), "swap"),
    "stop the timer": Errand("living-room/timer", button("Stop"), "stop_clock"),
    "stop the stopwatch": Errand("living-room/stopwatch", button("Stop"), "stop_clock"),
    "agree to a result": Errand("living-room/claim", button("Yes"), "report"),
    "read the brief": Errand(
        "card/quick-draw/brief", button("Play", exact=True), "compete compete"
    ),
    "say go": Errand("card/whip-swing/set", button("Go!"), "go"),
    "flick": Errand("card/pressure-plate/set", drag((500, 750), (480, 830), (450, 950)), _TRY),
    "place": Errand("card/arrow-alley/set", drag((500, 470), (600, 460), (780, 450)), _TRY),
    "steer": Errand("card/throw-me-the-idol/set-2", steer_the_catcher, _TRY),
    "tap": Errand("card/whip-swing/set", tap_in_time, _TRY),
    "tap first": Errand("card/quick-draw/set", draw_first, _BOUT),
    "hold": Errand("card/the-swap/set", pour, _TRY),
    "trace": Errand("card/boulder-run/set", run_the_tunnel, _BOUT),
    "balance": Errand("card/idol-balance/set", balance, _BOUT),
    "pick": Errand("card/dark-steps/set", cross_the_stones, _TRY),
    "pick in pairs": Errand("card/tarantula-bluff/set", shuffle_the_urns, _TRY),
    "mark spots": Errand("card/blind-passage/set", place_the_fireflies, _TRY),
    "swipe": Errand("card/spider-brush/set-2", brush_and_miss, _TRY),
}
