import pytest

from narrow_escape.rooms import limits
from narrow_escape.service import connection
from tests.support.rooms import DINOSAURS, TEMPLE, Page, device, eventually

TV, MUM, DAD, KID = map(device, ("tv", "mum", "dad", "kid"))
AWAY = limits.HOST_AWAY_SECONDS * 1000


@pytest.fixture
async def keys(home):
    return home.create(DINOSAURS, players=2)


async def test_a_seated_device_takes_over_once_no_host_has_been_here_for_20_seconds(home, keys):
    host, mum = home.host(keys), home.enter(keys, keys.keys[0], device=MUM)
    home.wait(AWAY)
    assert mum.refused("take_over") == "illegal"
    host.leave()
    home.wait(AWAY - 1)
    assert (mum.presence["host_away"], mum.refused("take_over")) == (False, "illegal")
    home.wait(1)
    assert (mum.presence["host_away"], mum.presence["may_take_over"]) == (True, True)
    ack = mum.do("take_over", id="t")
    assert (mum.you["host"], mum.presence["host_away"]) == (True, False)
    assert mum.ask("take_over", id="t") == ack


async def test_screens_are_told_that_the_host_is_away_with_no_prompting(home, keys, monkeypatch):
    monkeypatch.setattr(limits, "HOST_AWAY_SECONDS", 0.01)
    home.real_time = True
    host, watcher = home.host(keys), home.enter(keys, device=KID)
    host.leave()
    await eventually(lambda: watcher.presence["host_away"])


async def test_a_host_whose_line_is_open_but_dead_is_away_until_it_is_heard(
    home, keys, monkeypatch
):
    monkeypatch.setattr(connection, "_PAGE_PING_SECONDS", 0.005)
    host, mum = Page(home, keys), home.enter(keys, keys.keys[0], device=MUM)
    home.wait(AWAY + 1)
    await eventually(lambda: mum.presence["may_take_over"])
    host.say(type="pong", n=0)
    assert not mum.presence["host_away"]
    host.connection.end()


async def test_earlier_hosts_stay_hosts_and_each_has_its_own_ids(home, keys):
    home.wait(AWAY)
    home.enter(keys, keys.keys[0], device=MUM).do("take_over")
    home.restart()
    mum, host = home.enter(keys, device=MUM), home.host(keys)
    mum.do("pause", id="same")
    host.do("resume", id="same")
    assert mum.state["status"] == "playing"


async def test_the_20_seconds_start_again_with_the_server(home, keys):
    home.wait(AWAY)
    home.restart()
    mum = home.enter(keys, keys.keys[0], device=MUM)
    assert mum.refused("take_over") == "illegal"
    home.wait(AWAY)
    mum.do("take_over")


@pytest.mark.parametrize(
    ("invited", "seated_here", "locked", "allowed"),
    [
        (True, False, False, True),
        (False, False, False, False),
        (True, True, False, False),
        (True, False, True, False),
    ],
)
async def test_the_invitation_is_enough_only_in_an_open_room_with_nobody_seated(
    home, keys, invited, seated_here, locked, allowed
):
    host = home.host(keys)
    guest = home.enter(keys, device=DAD, invite=host.room["invite"] if invited else "")
    host.do("lock", locked=locked)
    host.leave()
    if seated_here:
        home.enter(keys, keys.keys[0])
    home.wait(AWAY)
    assert guest.presence["may_take_over"] == allowed
    assert (guest.ask("take_over")["type"] == "ack") == allowed


async def test_appointing_leaves_one_host(home, keys):
    home.wait(AWAY)
    mum, dad = (
        home.enter(keys, key, device=one) for key, one in zip(keys.keys, (MUM, DAD), strict=True)
    )
    mum.do("take_over")
    host = home.host(keys)
    host.do("appoint", player=1)
    assert [one.you["host"] for one in (host, mum, dad)] == [False, False, True]


@pytest.mark.parametrize(
    ("ages", "hosts"),
    [
        (["kid", "grown-up", "grown-up"], [False, True, False]),
        (["little", None, None], [False, True, False]),
        ([None, None, "grown-up"], [True, False, True]),
    ],
)
async def test_a_tv_room_is_run_from_the_first_grown_ups_phone(home, ages, hosts):
    keys = home.create(DINOSAURS, start=False, tv=True, device=TV, seats=[{"age": "grown-up"}])
    phones = [home.enter(keys, device=one) for one in (KID, MUM, DAD)]
    for phone, age in zip(phones, ages, strict=True):
        phone.do("join", age=age)
    assert [phone.you["host"] for phone in phones] == hosts
    phones[hosts.index(True)].do("next", game=TEMPLE)
    assert home.host(keys).you["host"]
