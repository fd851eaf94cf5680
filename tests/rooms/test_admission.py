import pytest

from narrow_escape.rooms import limits
from narrow_escape.rooms.protocol.close_codes import TOO_MUCH, TURNED_AWAY
from tests.support.rooms import DINOSAURS, device

HOST, AUNT, STRANGER = device("host"), device("aunt"), device("stranger")


@pytest.fixture
async def keys(home):
    return home.create(DINOSAURS, start=False, seats=[{"name": "Ada"}])


@pytest.fixture
def public(home):
    home.addresses.public_url = "https://games.example.org"


@pytest.mark.usefixtures("public")
async def test_on_the_internet_the_code_alone_waits_and_learns_nothing(home, keys):
    host, stranger = home.host(keys, device=HOST), home.enter(keys, device=STRANGER, name="Sam")
    host.live(kind="cheer")
    host.do("edit", player=0, name="Bo")
    assert stranger.heard == [{"type": "waiting", "locked": False}]
    assert stranger.refused("join") == "illegal"
    assert [one["name"] for one in host.presence["knocking"]] == ["Sam"]
    assert home.enter(keys, keys.keys[0], device=AUNT).presence["knocking"] == []


@pytest.mark.usefixtures("public")
async def test_a_device_that_the_host_let_in_need_not_knock_again(home, keys):
    host, aunt = home.host(keys, device=HOST), home.enter(keys, device=AUNT)
    host.do("admit", guest=host.presence["knocking"][0]["guest"])
    assert (aunt.names, host.presence["knocking"]) == (["Ada"], [])
    home.restart()
    assert home.enter(keys, device=AUNT).names == ["Ada"]


@pytest.mark.usefixtures("public")
async def test_the_host_can_say_no(home, keys):
    host, stranger = home.host(keys, device=HOST), home.enter(keys, device=STRANGER)
    host.do("admit", guest=host.presence["knocking"][0]["guest"], allow=False)
    assert (stranger.closed, stranger.all("state")) == (TURNED_AWAY, [])


@pytest.mark.usefixtures("public")
async def test_the_rooms_link_lets_a_device_straight_in(home, keys):
    link, _, invite = home.host(keys).room["link"].partition("#")
    assert link == f"https://games.example.org/r/{keys.code}"
    assert home.enter(keys, invite=invite).all("state")
    assert not home.enter(keys, invite="é" + invite).all("state")


async def test_a_caller_from_the_internet_waits_even_with_no_public_address(home, keys):
    assert home.enter(keys, network="far").heard == [{"type": "waiting", "locked": False}]


async def test_a_lock_keeps_out_newcomers_but_not_those_who_were_there(home, keys):
    host = home.host(keys)
    home.enter(keys, device=AUNT)
    host.do("lock", locked=True)
    late = home.enter(keys, device=STRANGER, invite=host.room["invite"])
    assert late.heard == [{"type": "waiting", "locked": True}]
    assert home.enter(keys, device=AUNT).all("state")
    assert home.enter(keys, keys.keys[0]).all("state")
    host.do("lock", locked=False)
    assert late.all("state")


@pytest.mark.parametrize("lock_first", [True, False])
async def test_someone_removed_from_a_locked_room_stays_out(home, keys, lock_first):
    host, pest = home.host(keys), home.enter(keys, device=STRANGER)
    pest.do("join")
    steps = [lambda: host.do("remove", player=1), lambda: host.do("lock", locked=True)]
    for step in reversed(steps) if lock_first else steps:
        step()
    assert pest.closed == TURNED_AWAY
    assert not home.enter(keys, device=STRANGER).all("state")


async def test_going_public_gives_a_new_link_and_keeps_the_watchers(home, keys):
    aunt = home.enter(keys, device=AUNT)
    home.addresses.public_url = "https://tunnel.example.org"
    home.rooms.readdress()
    assert aunt.room["link"].startswith("https://tunnel.example.org/r/")
    assert home.enter(keys, device=AUNT).all("state")


async def test_watchers_cannot_use_up_the_players_places(home, keys, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS_IN_ROOM", 2)
    assert [home.enter(keys).closed for _ in range(3)] == [None, None, TOO_MUCH]
    assert home.host(keys).closed is None


async def test_presence_says_who_is_connected(home, keys):
    host, ada = home.host(keys, device=HOST), home.enter(keys, keys.keys[0])
    assert (host.presence["connected"], host.presence["watchers"]) == ([0], 1)
    ada.leave()
    assert host.presence["connected"] == []


async def test_one_device_in_each_house_plays_the_music(home, keys):
    untouched = home.host(keys, device=HOST)
    assert untouched.presence["music"] is None
    invite = untouched.room["invite"]
    far = home.enter(keys, device=STRANGER, network="far", invite=invite, music="device")
    first, second = (home.enter(keys, device=device(one), music="device") for one in "ab")
    host = home.host(keys, device=HOST, music="device")
    near = [home.enter(keys, device=device("tv"), music="tv"), host, first, second]
    while near:
        told = [guest.presence["music"] for guest in (far, *near)]
        assert told == ["here", "here"] + ["elsewhere"] * (len(near) - 1)
        near.pop(0).leave()


async def test_a_tv_speaks_for_the_devices_beside_it_and_not_for_those_far_away(home, keys):
    invite = home.host(keys).room["invite"]
    near, far = (
        home.enter(keys, device=AUNT),
        home.enter(keys, device=STRANGER, network="far", invite=invite),
    )
    tv = home.host(keys, device=HOST, tv=True)
    assert [guest.presence["tv"] for guest in (near, far, tv)] == [True, False, False]
    tv.leave()
    assert not near.presence["tv"]
