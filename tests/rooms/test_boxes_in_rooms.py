"""Choosing a box for a room."""

import pytest

from narrow_escape import SetupError
from narrow_escape.core.boxes import box_components
from narrow_escape.games import KITS
from narrow_escape.rooms.model import boxes
from tests.support.rooms import DINOSAURS

TEMPLE = "temple-run"
BEACH = box_components(KITS[DINOSAURS], "beach")


def box_of(guest):
    room = guest.room
    look = room["setup"]["components"].get("look")
    return room["box"], room["box_title"], room["own_components"], look


async def test_a_program_that_names_no_box_gets_the_classic_one(home):
    host = home.host(home.create(TEMPLE, players=2))
    assert host.room["setup"]["components"] == box_components(KITS[TEMPLE], "classic")
    assert box_of(host) == ("classic", None, False, None)


async def test_each_game_keeps_its_box_and_everyone_sees_it(home):
    keys = home.create(DINOSAURS, start=False, players=2, boxes={TEMPLE: "quick"})
    host, guest = home.host(keys), home.enter(keys, keys.keys[1])
    host.do("configure", box="beach")
    assert box_of(guest) == ("beach", None, False, "beach")
    host.do("configure", game=TEMPLE)
    assert box_of(guest) == ("quick", None, False, "quick")
    host.do("next", game=DINOSAURS)
    assert (guest.state["status"], guest.room["setup"]["components"]) == ("playing", BEACH)


async def test_a_familys_box_has_its_title_until_another_is_chosen(home):
    host = home.host(home.create(DINOSAURS, start=False, players=2, boxes={DINOSAURS: "snow"}))
    host.do("configure", components=BEACH, box_title=" Mia's <maze> ")
    assert box_of(host) == (None, "Mia's <maze>", True, "beach")
    host.do("configure", box="classic")
    assert box_of(host) == ("classic", None, False, None)


async def test_a_stored_room_keeps_its_board_when_the_box_is_retuned(home, monkeypatch):
    keys = home.create(DINOSAURS, start=False, players=2, boxes={DINOSAURS: "beach"})
    monkeypatch.setattr(boxes, "box_components", lambda *_: BEACH | {"volcano_pieces": 1})
    home.restart()
    host = home.host(keys)
    assert (host.room["box"], host.room["setup"]["components"]) == ("beach", BEACH)


@pytest.mark.parametrize(
    ("request_fields", "cause"),
    [
        ({"box": "glacier"}, "has no box 'glacier'"),
        ({"box": "snow", "components": BEACH}, "not both"),
        ({"components": BEACH, "box_title": "x" * 41}, "40"),
        ({"components": BEACH | {"look": "moon"}}, "look"),
    ],
)
async def test_a_bad_choice_is_refused_and_the_box_stays(home, request_fields, cause):
    host = home.host(home.create(DINOSAURS, start=False, players=2, boxes={DINOSAURS: "swamp"}))
    assert cause in host.ask("configure", **request_fields)["reason"]
    host.do("start")
    assert box_of(host) == ("swamp", None, False, "swamp")


async def test_only_a_host_chooses_and_only_in_the_lobby(home):
    keys = home.create(DINOSAURS, start=False, players=2)
    host, guest = home.host(keys), home.enter(keys, keys.keys[1])
    assert guest.ask("configure", box="beach")["type"] == "refused"
    host.do("start")
    assert host.ask("configure", box="beach")["type"] == "refused"


async def test_no_room_is_made_with_an_unknown_box(home):
    with pytest.raises(SetupError, match="did you mean 'quick'"):
        home.create(DINOSAURS, players=2, boxes={TEMPLE: "quik"})
