"""Six challenge cards, each played well and badly with a real mouse, finger or keyboard."""

from math import ceil, dist

from narrow_escape.core.plain import typed
from narrow_escape.games.throw_me_the_idol.challenges.cards import (
    blind_passage,
    idol_balance,
    spider_brush,
    tarantula_bluff,
)
from narrow_escape.games.throw_me_the_idol.challenges.inputs.trace import TICK, toward
from tests.support.arcade import open_card
from tests.support.browser import PHONE


def lead(card, start, places, speed):
    """Drag to each place in turn, and give what follows the pointer the time to get there."""
    card.down(*start)
    for place in places:
        card.move(*place)
        card.at(card.now + TICK * (ceil(dist(start, place) / speed) + 1))
        start = place
    card.up()


def press(card, *keys):
    for key in keys:
        card.page.keyboard.press(key)


def middle_of(card, selector):
    """In the field's units, for each thing that the scene has drawn."""
    return card.field.locator(selector).evaluate_all(
        """(things) => things.map((thing) => {
            const { e, f } = thing.transform.baseVal.consolidate().matrix;
            return [e, f];
        })"""
    )


def test_dark_steps_is_crossed_by_finger_or_keys_and_a_wrong_stone_crumbles(devices, server):
    card = open_card(devices, server, "dark-steps", size=PHONE, touch=True)

    def tread(row, column):
        (stone,) = middle_of(card, f"[data-stone='{row} {column}']")
        card.page.touchscreen.tap(*card.pixel(*stone))

    safe = card.start()["params"]["safe"]
    tread(0, (safe[0] + 1) % 5)  # While the stones are still lighting up, a touch is ignored.
    card.at(5000)
    for row, column in enumerate(safe):
        tread(row, column)
    assert card.outcome()["scored"]

    safe = card.start()["params"]["safe"]
    card.at(5000)
    tread(0, (safe[0] + 1) % 5)
    assert card.outcome()["verdict"]["remark"] == "That stone crumbled!"

    safe = card.start()["params"]["safe"]
    card.at(5000)
    for column in safe:
        press(card, *["ArrowLeft"] * 4, *["ArrowRight"] * column, "Space")
    assert card.outcome()["scored"]


def test_tarantula_bluff_rewards_following_the_rivals_shuffle(devices, server):
    card = open_card(devices, server, "tarantula-bluff", size=PHONE)

    def try_once(off_by):
        params = card.start()["params"]
        urns = middle_of(card, "[data-urn]")
        swaps = [(at % 3, at % 3 + 1) for at in range(len(params["spare"]))]
        card.tap(*urns[0])
        card.drag(urns[0], urns[1])
        for one, other in swaps[1:]:
            card.tap(*urns[one])
            card.tap(*urns[other])
        assert card.start()["handed"] == {"start": 0, "swaps": [list(swap) for swap in swaps]}
        card.at(6000)
        card.tap(*urns[(tarantula_bluff.follow(0, swaps) + off_by) % len(urns)])
        return card.outcome()["scored"]

    assert [try_once(0), try_once(1)] == [True, False]


def test_boulder_run_goes_to_the_runner_who_follows_the_tunnel(devices, server):
    card = open_card(devices, server, "boulder-run", size=PHONE)
    params = card.start()["params"]
    line = params["line"]
    card.team = 0
    card.tap(*line[-1])
    card.team = 1
    lead(card, line[0], [*line[3::3], line[-1]], 42)
    card.at(params["limit"])
    reckless, careful = card.outcomes()
    assert (careful["scored"], careful["verdict"]["show"]["bumps"]) == (True, 0)
    assert not reckless["scored"]
    assert reckless["verdict"]["remark"] == "The boulder caught up!"
    assert reckless["verdict"]["show"]["bumps"] > 0


def test_idol_balance_goes_to_the_finger_that_stays_under_the_idol(devices, server):
    card = open_card(devices, server, "idol-balance", size=PHONE)
    card.start()
    card.team = 0
    card.page.keyboard.down("KeyA")
    card.team = 1
    sway = typed(card.trial()["params"], idol_balance.Sway)
    finger = idol_balance.START
    weight = finger[0] * idol_balance.FINE
    card.down(*finger)
    for first in range(1, 101, 4):
        target = round(weight / idol_balance.FINE * 1.2 - 100), finger[1]
        card.move(*target)
        for tick in range(first, first + 4):
            finger = toward(finger, target, idol_balance.SPEED)
            weight = idol_balance.sway(sway, weight, finger[0], tick)
        card.at(tick * TICK)
    card.at(20_000)
    hasty, steady = card.outcomes()
    assert (hasty["scored"], steady["scored"]) == (False, True)
    assert hasty["verdict"]["mark"] < 1000 < 5000 < steady["verdict"]["mark"]
    for outcome in (hasty, steady):
        # The page stops its trace at the fall, so this holds its physics to the rules'.
        ticks = len(outcome["trial"]["inputs"][0]["points"]) - 1
        assert outcome["verdict"]["mark"] == ticks * TICK


def test_blind_passage_is_won_by_the_fireflies_and_lost_straight_on(devices, server):
    card = open_card(devices, server, "blind-passage", size=PHONE)

    def try_once(heeding):
        params = card.start()["params"]
        bends = card.secret(server)["bends"]
        assert card.field.locator("[data-pit]").count() > 0
        for bend in bends:
            card.at(card.now + 500)
            card.tap(*bend)
        card.start()
        assert card.field.locator("[data-pit]").count() == 0
        way = [*bends, params["idol"]] if heeding else [params["idol"]]
        lead(card, params["start"], way, blind_passage.SPEED)
        return card.outcome()["verdict"]["remark"]

    assert [try_once(True), try_once(False)] == ["You reached the idol!", "Into a pit!"]


def test_a_guide_and_a_walker_can_use_the_keyboard(devices, server):
    card = open_card(devices, server, "blind-passage", size=PHONE)
    x, y = card.start()["params"]["start"]
    card.page.keyboard.down("ArrowUp")
    for _ in range(blind_passage.FIREFLIES):
        card.at(card.now + 200)
        press(card, "Space")
    card.page.keyboard.up("ArrowUp")
    trial = card.start()
    spots = trial["inputs"][0]["spots"]
    assert [(spot["x"], y - spot["y"]) for spot in spots] == [(x, 170), (x, 340), (x, 510)]
    card.page.keyboard.down("ArrowLeft")
    card.at(trial["params"]["limit"])
    assert card.outcome()["trial"]["inputs"][1]["points"][-1] == [0, y]


def test_spider_brush_needs_the_torch_and_then_true_flicks(devices, server):
    card = open_card(devices, server, "spider-brush", size=PHONE)

    def search():
        spiders = typed(card.start()["params"], spider_brush.Spiders)
        for route in spiders.routes:
            card.tap(*route[0])
            card.at(card.now + 1000)
        assert card.start()["handed"]["found"] == list(range(len(spiders.routes)))
        return spiders

    spiders = search()
    for spider in range(spiders.need):
        card.at(card.now + 700)
        x, y = spider_brush.whereabouts(spiders, spider, card.now)
        past = 1.5 * spiders.reach if spider == 0 else 0  # A swipe through it, and then taps.
        card.drag((x - past, y), (x + past, y))
    assert card.outcome()["scored"]

    for _ in range(search().flicks):
        card.at(card.now + 150)
        card.tap(60, 900)
    assert card.outcome()["verdict"]["show"]["off"] == []
