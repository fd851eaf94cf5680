import pytest

from narrow_escape.rooms.protocol.close_codes import TURNED_AWAY
from tests.support.rooms import DINOSAURS, IDOL, TEMPLE, device

HOST, PHONE, NEW, OTHER = map(device, ("host", "phone", "new", "other"))


@pytest.fixture
async def keys(home):
    return home.create(DINOSAURS, seats=[{"name": "Ada"}, {"name": "Bo"}])


async def test_a_latecomer_waits_in_sight_of_all_and_is_in_the_rematch(home, keys):
    late = home.enter(keys, device=NEW, name=" Cy ")
    assert late.refused("join") == "illegal"
    late.do("join", wait=True)
    home.restart()
    host, late = home.host(keys), home.enter(keys, device=NEW)
    assert [one["name"] for one in host.room["waiting"]] == ["Cy"]
    assert (late.you["waiting"], late.you["seats"]) == ([2], [])
    host.play_out()
    home.enter(keys, keys.keys[0]).do("rematch")
    assert (late.state["status"], late.you["seats"], late.room["waiting"]) == ("playing", [2], [])


async def test_a_removed_player_can_ask_for_a_seat_and_withdraw(home, keys):
    host, bo = home.host(keys), home.enter(keys, keys.keys[1], device=PHONE)
    host.do("remove", player=1)
    bo.do("join", wait=True)
    bo.do("edit", player=2, name="Bo", age="kid")
    bo.do("remove", player=2)
    host.do("next")
    assert host.names == ["Ada"]


async def test_a_latecomer_to_a_full_game_brings_the_room_to_its_lobby(home):
    keys = home.create(TEMPLE, players=6)
    home.enter(keys, device=NEW).do("join", wait=True)
    host = home.host(keys)
    host.do("next")
    assert (host.state["status"], len(host.names)) == ("lobby", 7)


async def test_a_stand_in_leaves_with_the_game_unless_its_person_is_still_away(home, keys):
    host, ada = home.host(keys), home.enter(keys, keys.keys[0])
    for player in (0, 1):
        host.do("edit", player=player, bot="easy")
    host.do("next", start=False)
    seats = ada.room["seats"]
    assert [(one["bot"], one["stand_in"]) for one in seats] == [(None, False), ("easy", True)]
    home.enter(keys, keys.keys[1]).do("edit", player=1, bot=None)
    assert not ada.room["seats"][1]["stand_in"]


async def test_a_seat_is_handed_over_in_a_locked_room_and_nobody_else_stays(home, keys):
    home.addresses.public_url = "https://games.example.org"
    host = home.host(keys, device=HOST)
    host.do("lock", locked=True)
    new, other = (home.enter(keys, device=one, invite=host.room["invite"]) for one in (NEW, OTHER))
    assert not new.all("state")
    host.do("offer", player=0)
    new.do("claim", player=0)
    assert (new.you["seats"], new.closed, other.closed) == ([0], None, TURNED_AWAY)


async def test_with_the_code_alone_the_new_device_knocks_though_the_room_is_locked(home, keys):
    host = home.host(keys, device=HOST)
    host.do("lock", locked=True)
    host.do("offer", player=0)
    new = home.enter(keys, device=NEW, network="far")
    host.do("admit", guest=host.presence["knocking"][0]["guest"])
    new.do("claim", player=0)


async def test_an_offer_does_not_let_a_removed_device_back_in(home, keys):
    host = home.host(keys)
    home.enter(keys, device=OTHER)
    host.do("offer", player=1)
    home.enter(keys, device=OTHER).do("claim", player=1)
    host.do("remove", player=1)
    host.do("lock", locked=True)
    host.do("offer", player=0)
    assert not home.enter(keys, device=OTHER, invite=host.room["invite"]).all("state")


@pytest.mark.parametrize("end", ["leave", "reload", "restart", "next"])
async def test_an_offer_ends_with_its_page_or_its_game(home, keys, end):
    host = home.host(keys, device=HOST)
    host.do("offer", player=0)
    {
        "leave": host.leave,
        "reload": lambda: home.host(keys, device=HOST),
        "restart": home.restart,
        "next": lambda: host.do("next"),
    }[end]()
    assert home.enter(keys, device=NEW).refused("claim", player=0) == "illegal"


async def test_playing_for_someone_survives_a_reload_and_ends_when_they_return(home, keys):
    home.host(keys, device=HOST).do("cover", player=1)
    home.restart()
    host = home.host(keys, device=HOST)
    assert (host.you["covers"], host.room["seats"][1]["covered"]) == ([1], True)
    assert host.ask("peek", seat=1)["type"] == "answer"
    assert home.enter(keys, keys.keys[1]).refused("cover", player=1) == "illegal"
    assert (host.you["covers"], host.refused("peek", seat=1)) == ([], "illegal")


async def test_playing_for_someone_ends_when_they_move(home, keys):
    host, ada = home.host(keys, device=HOST), home.enter(keys, keys.keys[0])
    host.do("cover", player=0)
    ada.move(0, "roll")
    assert host.you["covers"] == []


@pytest.mark.parametrize("allow", [True, False])
async def test_a_phone_at_a_new_address_asks_for_its_seat_back(home, keys, allow):
    ada, bo = (
        home.enter(keys, key, device=one)
        for key, one in zip(keys.keys, (PHONE, OTHER), strict=True)
    )
    host, again = home.host(keys, device=HOST), home.enter(keys, device=NEW)
    again.do("reclaim", player=0)
    (asked,) = host.presence["asking"]
    assert (ada.presence["asking"], bo.presence["asking"]) == ([asked], [])
    for one in (bo, again):
        assert one.refused("admit", guest=asked["guest"]) == "illegal"
    host.do("admit", guest=asked["guest"], allow=allow)
    assert (again.you["seats"], again.presence["asking"]) == ([0] if allow else [], [])


async def test_a_latecomer_is_in_the_rematch_of_an_arcade_card(home):
    options = {"arcade": "the-swap", "challenges": "living-room", "gentle": [True, False]}
    keys = home.create(IDOL, players=2, options=options)
    host = home.host(keys)
    home.enter(keys, device=NEW).do("join", wait=True)
    host.move(0, "report", scores=[2, 1])
    host.do("rematch")
    assert host.state["status"] == "playing"
    assert host.room["setup"]["options"]["gentle"] == [True, False, False]


async def test_a_value_for_each_seat_is_cut_to_a_smaller_party_unless_it_was_just_given(home):
    levels = {"level": ["off", "hard", "medium"]}
    host = home.host(home.create(TEMPLE, players=3, options=levels))
    host.do("remove", player=2)
    assert host.refused("next", options=levels) == "illegal"
    host.do("next")
    assert host.room["setup"]["options"]["level"] == ["off", "hard"]
