"""Each errand, under each interruption, leaves the room as it does when nothing goes wrong.

The finger is down when the interruption comes, and the errand is then finished on the same phone.
"""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from functools import cache

import pytest

from tests.support.browser import PHONE
from tests.support.newcomers import people
from tests.support.pages import Devices
from tests.support.patched_servers import HastyServer
from tests.sweeps.interruption_errands import ERRANDS
from tests.sweeps.interruption_player import Phone, Player
from tests.sweeps.interruption_room import WatchedRoom
from tests.sweeps.scenes import SCENES

A_WHILE = 5000


def reload(player):
    player.page.reload()
    player.let_go("touchCancel")
    player.carry_on()


def pause_and_lift(player):
    player.see(player.room.host.do("pause"))
    player.wait(A_WHILE)
    player.let_go()


def pause(player):
    pause_and_lift(player)
    player.see(player.room.host.do("resume"))
    player.carry_on()


def turn_the_screen(player):
    player.page.set_viewport_size({"width": PHONE["height"], "height": PHONE["width"]})
    player.wait(0)
    player.let_go("touchCancel")
    player.carry_on()


def cut_the_line(player):
    player.page.evaluate("rig.line.close()")
    player.settle()
    player.doom_next_request()


def press_back(player):
    """Out of a dialog, unless a tip covers the way to one; out of the room; and Forward again."""
    page, address = player.page, player.page.url
    player.let_go("touchCancel")
    if "tip" not in player.room.state:
        player.button("How to play").press("Enter")
        page.get_by_role("dialog").wait_for()
        player.wait(A_WHILE)
        page.go_back()
        page.get_by_role("dialog").wait_for(state="detached")
        assert page.url == address
    page.go_back()
    page.go_forward()
    player.carry_on()


def lose_the_host(player):
    """At the worst time: in a pause, which only a host can end."""
    pauses = player.room.state["status"] == "playing"
    if pauses:
        pause_and_lift(player)
    player.let_go("touchCancel")
    player.room.host.close()
    player.button("Take over").press("Enter")
    player.page.get_by_text("You are the host now.").wait_for()
    if pauses:
        player.button("Carry on").press("Enter")
        player.page.locator(".table[data-status='playing']").wait_for()
    player.carry_on()


@dataclass(frozen=True)
class Interruption:
    strike: Callable = lambda _: None
    """What happens midway through the errand."""
    doubles_taps: bool = False
    dooms_first_request: bool = False


INTERRUPTIONS = {
    "reload": Interruption(reload),
    "pause": Interruption(pause),
    "turn the screen": Interruption(turn_the_screen),
    "cut the line": Interruption(cut_the_line, dooms_first_request=True),
    "double-tap": Interruption(doubles_taps=True),
    "press Back": Interruption(press_back),
    "lose the host": Interruption(lose_the_host),
}
CASES = [
    (errand, interruption)
    for errand in ERRANDS
    for interruption in INTERRUPTIONS
    if interruption != "pause" or ERRANDS[errand].can_be_paused
]


@pytest.fixture(scope="module")
def outcome_of(browser, tmp_path_factory):
    """Runs an errand in a new room, and gives the room's news. With no interruption, only once."""

    @cache
    def run(name, mishap, seed):
        errand, interruption = ERRANDS[name], INTERRUPTIONS.get(mishap, Interruption())
        seats = {"seats": people()} if errand.newcomers else {}
        keys = SCENES[errand.scene].plant(server, seed=seed, **seats)
        must_take_over = errand.hosts and interruption.strike is lose_the_host
        hosts = errand.hosts and not must_take_over
        with closing(WatchedRoom(server, keys)) as room, phone.visit(keys, hosts):
            player = Player(phone, room, Interruption() if must_take_over else interruption)
            player.settle()
            if must_take_over:
                lose_the_host(player)
            if room.state["status"] == "paused" and "tip" not in room.state:
                player.see(room.host.do("resume"))
            if interruption.dooms_first_request:
                player.doom_next_request()
            errand.run(player)
            room.wait_for_news(len(errand.does.split()))
            player.settle()
            assert room.state["status"] != "paused"
            return room.news()

    with (
        HastyServer(tmp_path_factory.mktemp("server")) as server,
        closing(Devices(browser, server)) as devices,
    ):
        phone = Phone(devices)
        yield run


@pytest.mark.sample(6)
@pytest.mark.parametrize(("errand", "interruption"), CASES)
def test_an_interruption_changes_nothing(outcome_of, sweep_seed, errand, interruption):
    undisturbed = outcome_of(errand, None, sweep_seed)
    assert [kind for kind, _ in undisturbed] == ERRANDS[errand].does.split()
    assert outcome_of(errand, interruption, sweep_seed) == undisturbed
