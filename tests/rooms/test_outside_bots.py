"""A program that joins as a bot: what it is shown, and what it does not count as."""

from narrow_escape.core.bots import Lookout
from narrow_escape.core.plain import plain
from tests.support.rooms import DINOSAURS, IDOL, TEMPLE, device, eventually


def table(home, game=DINOSAURS, **fields):
    """A program in seat 0, and a person who hosts in seat 1."""
    keys = home.create(game, start=False, **fields)
    program = home.enter(keys, device=device("program"))
    program.do("join", name="Mine", outside=True)
    host = home.host(keys, device=device("host"))
    host.do("join", name="Ada")
    return keys, program, host


def sight(program, **fields):
    return program.do("sight", seat=0, **fields)["answer"]


async def test_it_shows_as_a_bot_whose_moves_the_room_leaves_to_it(home):
    keys, _, host = table(home)
    host.do("start")
    home.restart()
    seat = home.host(keys).room["seats"][0]
    assert (seat["name"], seat["bot"], seat["outside"], seat["stand_in"]) == (
        *("Mine", "normal"),
        *(True, False),
    )
    assert not home.room(keys)._bots._seats


async def test_it_is_no_learner_and_its_clock_holds_up_no_tip(home):
    _, program, host = table(home, TEMPLE)
    host.do("learn")
    assert host.room["lessons"][0]["learners"] == host.you["players"]
    host.do("start")
    program.move(0, "start")
    host.do("explain", tip="monkey")
    assert "countdown" in host.state


async def test_it_cannot_become_a_host_nor_keep_a_person_from_taking_over(home):
    keys, program, host = table(home, tv=True)
    assert not program.you["host"]
    host.refused("appoint", player=program.you["players"][0])
    visitor = home.enter(keys, device=device("visitor"), invite=host.room["invite"])
    host.leave()
    home.wait(21_000)
    program.refused("take_over")
    visitor.do("take_over")


async def test_only_it_has_a_sight_and_only_of_its_own_seat(home):
    keys, program, host = table(home, IDOL)
    host.do("start")
    program.move(0, "ready")
    host.move(1, "ready")
    home.wait(10_000)
    seen, true = sight(program), Lookout(home.room(keys).match).sight(0)
    assert (seen["view"], seen["legal"]) == (true.view, true.legal)
    assert (seen["people"], seen["side"], seen["watched"]) == ([1], [0], True)
    assert any(move["do"] == "place" for move in seen["legal"])
    assert not any(move["do"] == "place" for move in program.state["legal"]["0"])
    for client, seat in ((program, 1), (program, 9), (host, 0), (host, 1)):
        client.refused("sight", seat=seat)


async def test_its_events_come_in_parts_and_start_again_after_an_undo(home, monkeypatch):
    monkeypatch.setattr("narrow_escape.rooms.requests.questions._EVENTS_AT_ONCE", 2)
    keys, program, host = table(home)
    host.do("start")
    while host.state["undo"] is None or host.state["version"] < 12:
        if host.state["status"] == "over":
            host.do("rematch")
        seat = host.view["turn"]
        host.do("move", seat=seat, move=host.state["legal"][str(seat)][0])
    seen = sight(program)
    events = seen["events"]
    while seen["more"]:
        seen = sight(program, after=seen["mark"])
        events[seen["first"] :] = seen["events"]
    assert events == plain(home.room(keys).match.events)
    assert sight(program, after=seen["mark"])["events"] == []
    host.do("undo")
    assert sight(program, after=seen["mark"])["first"] == 0


async def test_its_early_move_is_held_until_it_is_allowed(home):
    _, program, host = table(home, TEMPLE)
    host.do("start")
    program.move(0, "start")
    while not (throws := [one for one in program.state["legal"]["0"] if one["do"] == "reroll"]):
        host.do("next")
        program.move(0, "start")
    reply = program.post("move", seat=0, move=throws[0])
    assert reply() is None
    home.wait(program.view["next_throw"])
    await eventually(reply)
    assert reply()["type"] == "ack"


async def test_the_host_can_give_its_seat_to_a_built_in_bot(home):
    keys, program, host = table(home)
    host.do("start")
    host.do("edit", player=program.you["players"][0], bot="easy")
    assert not host.room["seats"][0]["outside"]
    assert home.room(keys)._bots._seats[0].level == "easy"
    program.refused("sight", seat=0)
