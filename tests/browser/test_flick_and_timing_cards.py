"""The six cards of flicks and timed taps, played with a real mouse, finger and keyboard."""

import pytest

from narrow_escape.core.plain import typed
from narrow_escape.games.throw_me_the_idol.challenges.cards.arrow_alley import (
    BOW,
    Alley,
    Swing,
    best_shot,
)
from narrow_escape.games.throw_me_the_idol.challenges.cards.pressure_plate import (
    START,
    Floor,
    best_slide,
)
from narrow_escape.games.throw_me_the_idol.challenges.cards.throw_me_the_idol import (
    HAND_X,
    HAND_Y,
    Pit,
    best_throw,
)
from narrow_escape.games.throw_me_the_idol.challenges.cards.whip_swing import Chasm, best_release
from narrow_escape.games.throw_me_the_idol.challenges.inputs.flick import FULL_POWER, duration
from tests.support.arcade import open_card
from tests.support.pages import a_move


def dragged_to(origin, flick, reach):
    """Where a drag ends that makes this flick; a negative reach pulls back."""
    length = reach * flick.power / FULL_POWER
    return [start + way * length for start, way in zip(origin, flick.heading, strict=True)]


def throw_and_catch(card, well):
    pit = typed(card.start()["params"], Pit)
    with a_move(card.page):
        card.drag((HAND_X, HAND_Y), dragged_to((HAND_X, HAND_Y), best_throw(pit), -300))
    frames = card.start()["handed"]["frames"]
    card.drag((800, 800), (frames[-1][0] if well else 1000, 800))
    card.at(pit.wind_up + duration(frames))


def slide_the_bag(card, well):
    floor = typed(card.start()["params"], Floor)
    card.drag(START, dragged_to(START, best_slide(floor), -260 if well else -130))


def guard_and_shoot(card, well):
    alley = typed(card.start()["params"], Alley)
    with a_move(card.page):
        card.drag((500, 470), (780, 450))
    shot = best_shot(alley, typed(card.start()["handed"], Swing))
    card.at(shot.at)
    card.drag(BOW, dragged_to(BOW, shot, 420) if well else (700, 500))


def pour_sand(card, well):
    scale = card.start()["params"]
    card.at(scale["opens"])
    card.down(500, 500)
    card.at(scale["opens"] + scale["weight"] * (1000 if well else 500) // scale["flow"])
    card.up()


def let_go_of_the_whip(card, well):
    chasm = typed(card.start()["params"], Chasm)
    card.at(best_release(chasm) if well else chasm.leap)
    card.tap(500, 500)


PLAYS = {
    "throw-me-the-idol": throw_and_catch,
    "pressure-plate": slide_the_bag,
    "arrow-alley": guard_and_shoot,
    "the-swap": pour_sand,
    "whip-swing": let_go_of_the_whip,
}


@pytest.mark.parametrize("card_id", PLAYS)
@pytest.mark.sample(3)
def test_a_good_try_scores_and_a_bad_one_does_not(devices, server, card_id):
    card = open_card(devices, server, card_id)
    scored = []
    for well in (True, False):
        PLAYS[card_id](card, well)
        scored.append(card.outcome()["scored"])
    assert scored == [True, False]
    assert [each for team in card.challenge["tries"] for each in team] == [True, False]


def test_a_tap_on_the_idol_beats_an_earlier_tap_on_something_else(devices, server):
    card = open_card(devices, server, "quick-draw")
    decoy, *_, idol = card.start()["params"]["flashes"]
    for card.team, flash in enumerate([decoy, idol]):
        card.at(flash["at"] + 300)
        with a_move(card.page):
            card.tap(500, 500)
    remarks = [outcome["verdict"]["remark"] for outcome in card.outcomes()]
    assert remarks == [f"That was a {decoy['thing']}!", "0.30 seconds!"]
    assert card.challenge["tries"] == [[False], [True]]


def test_a_tiny_drag_is_a_change_of_mind_and_a_finger_may_shove_forwards(devices, server):
    card = open_card(devices, server, "pressure-plate", touch=True)
    best = best_slide(typed(card.start()["params"], Floor))
    screen = card.page.context.new_cdp_session(card.page)
    for end in [(505, 735), dragged_to(START, best, 260)]:
        for phase, places in [("touchStart", [START]), ("touchMove", [end]), ("touchEnd", [])]:
            points = [dict(zip("xy", card.pixel(*place), strict=True)) for place in places]
            screen.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": points})
    assert card.outcome()["scored"]


def test_the_keyboard_places_aims_and_lets_go(devices, server):
    card = open_card(devices, server, "arrow-alley")
    for keys in (["ArrowRight", "ArrowUp"], ["ArrowLeft", "ArrowLeft", "ArrowUp"]):
        card.start()
        card.at(700)
        for key in keys:
            card.page.keyboard.press(key)
        with a_move(card.page):
            card.page.keyboard.press("Space")
    assert card.outcome()["trial"]["inputs"] == [
        {"x": 516, "y": 454},
        {"angle": 920, "power": 510, "at": 700},
    ]


def test_a_stray_tap_pours_nothing_and_an_early_hold_waits_for_the_bag(devices, server):
    card = open_card(devices, server, "the-swap")
    opens = card.start()["params"]["opens"]
    card.at(1000)
    card.tap(500, 500)
    card.page.keyboard.down("Space")
    card.at(opens + 1500)
    card.page.keyboard.up("Space")
    assert card.outcome()["trial"]["inputs"] == [{"at": opens, "held": 1500}]
