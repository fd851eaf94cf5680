import json

import pytest

from narrow_escape import RecordError, new_game, replay
from narrow_escape.games import BUILT_IN, KITS
from narrow_escape.rooms.errors import MissingGame
from narrow_escape.rooms.protocol.incoming import KnownRoom, MyRooms
from tests.support.rooms import DINOSAURS, TEMPLE, device

PHONE, NEW = device("phone"), device("new")
ADA = {"person": "ada-0000", "name": "Ada", "character": "fox"}
BO = {"person": "bo-00000", "name": "Bo", "character": "frog"}
CY = {"person": "cy-00000", "name": "Cy"}


@pytest.fixture
async def keys(home):
    game = new_game(TEMPLE, players=2, seed=1, options={"level": "off"})
    return home.plant(game, seats=[ADA, BO])


async def ceremony(guest):
    return (await guest.ask_and_wait("ceremony"))["answer"]


def took_part(answer):
    return [[one["person"] for one in game["people"]] for game in answer["games"]]


def play(host, until):
    while not until():
        seat, moves = next(pair for pair in host.state["legal"].items() if pair[1])
        host.do("move", seat=int(seat), move=moves[0])


async def test_a_name_is_trimmed_and_two_people_may_share_one(home):
    seats = [ADA | {"name": " Sam "}, BO | {"name": "Sam"}, {"name": "   "}]
    host = home.host(home.create(DINOSAURS, seats=seats))
    assert host.names == ["Sam", "Sam", ""]
    assert [one["person"] for one in host.room["seats"]] == [ADA["person"], BO["person"], None]


async def test_whoever_takes_a_seat_at_the_end_gets_nothing_for_its_game(home, keys):
    host = home.host(keys)
    host.play_out()
    host.do("offer", player=0)
    home.enter(keys, device=NEW).do("claim", player=0, **CY)
    answer = await ceremony(host)
    assert took_part(answer) == [[ADA["person"], BO["person"]]]
    assert [award["player"] for award in answer["awards"]] == [1]


async def test_a_seat_that_changes_hands_splits_its_deeds(home, keys):
    whole = home.plant(
        new_game(TEMPLE, players=2, seed=1, options={"level": "off"}), seats=[ADA, BO]
    )
    home.host(whole).play_out()
    host = home.host(keys)
    play(host, until=lambda: host.state["legal"]["1"])
    host.do("offer", player=0)
    home.enter(keys, device=NEW).do("claim", player=0, **CY)
    host.play_out()
    home.restart()
    _, (ada, cy, _) = await home.room(keys).history.outcome(1)
    _, (alone, _) = await home.room(whole).history.outcome(1)
    throws = [
        sum(count for deed, count in one.deeds.items() if deed.title == "Dice Juggler")
        for one in (ada, cy, alone)
    ]
    assert (ada.sitter.name, cy.sitter.name, throws[0]) == ("Ada", "Cy", 1)
    assert throws[0] + throws[1] == throws[2]


@pytest.mark.parametrize(("kind", "fields"), [("edit", {"bot": "easy"}), ("cover", {})])
async def test_what_is_played_for_someone_counts_for_nobody(home, keys, kind, fields):
    host = home.host(keys)
    host.do(kind, player=0, **fields)
    host.play_out()
    host.do("edit", player=0, bot=None)
    answer = await ceremony(host)
    assert took_part(answer) == [[BO["person"]]]
    assert [award["player"] for award in answer["awards"]] == [1]


async def test_a_move_that_is_undone_and_made_again_belongs_to_whoever_made_it_last(home):
    keys = home.plant(new_game(DINOSAURS, players=1, seed=1), seats=[ADA])
    host = home.host(keys, device=PHONE)
    play(host, until=lambda: host.state["undo"] is not None)
    steps = len(home.room(keys).match.steps)
    host.do("claim", player=0, **CY)
    host.do("undo")
    host.play_out()
    spells = (await home.room(keys).history.game(1)).spells
    assert [(one.start, one.sitters[0][0].name) for one in spells] == [
        (0, "Ada"),
        (steps - 1, "Cy"),
    ]


async def test_awards_follow_a_person_who_left_and_came_back_into_a_later_game(home, keys):
    host = home.host(keys)
    host.play_out()
    host.do("remove", player=0)
    home.enter(keys, device=NEW).do("join", wait=True, **ADA | {"name": "Ada B"})
    host.do("rematch")
    assert sorted(award["player"] for award in (await ceremony(host))["awards"]) == [1, 2]


async def test_results_can_be_fetched_later_once_and_only_by_those_who_were_there(home, keys):
    async def mine(after, key=keys.keys[0]):
        return (await home.service.my_rooms(MyRooms([KnownRoom(keys.code, [key], after)])))["rooms"]

    host = home.host(keys)
    host.play_out()
    winner = (ADA, BO)[host.view["winners"][0]]["person"]
    host.do("next", start=False)
    ((first,),) = (room.results for room in await mine(0))
    home.restart()
    (room,) = await mine(0)
    assert (room.status, room.host, room.yours, room.results) == ("lobby", False, [0], [first])
    assert [one.person for one in first.people if one.won] == [winner]
    assert (await mine(1))[0].results == await mine(0, "a stranger") == []


async def test_a_downloaded_game_shows_the_same_people_and_the_plain_record_none(home, keys):
    host = home.host(keys)
    host.do("next", arrange=True)
    host.play_out()
    host.do("edit", player=1, name="Later")
    file, record = (
        await home.service.record(keys.code, people=True),
        await home.service.record(keys.code),
    )
    shown = json.loads(await home.service.replay(json.dumps(file).encode()))["people"]
    assert [(one["name"], one["character"]) for one in shown] == [("Bo", "frog"), ("Ada", "fox")]
    assert replay(file).record() == record
    assert ADA["person"] not in json.dumps(file)


async def test_a_child_marked_little_starts_unless_the_host_chose_otherwise(home):
    host = home.host(home.create(DINOSAURS, start=False, seats=[ADA, BO | {"age": "kid"}, CY]))
    assert host.names[0] == "Bo"
    host.do("edit", player=2, age="little")
    assert (host.names[0], host.room["youngest"]) == ("Cy", 2)
    host.do("reorder", players=[0, 1, 2])
    host.do("edit", player=1, age="little")
    host.do("next", arrange=True)
    assert host.names[0] == "Ada"


@pytest.mark.parametrize(
    ("options", "levels"),
    [
        ({}, ["medium", "easy", "off"]),
        ({"level": "off"}, ["off", "off", "off"]),
        ({"level": "hard"}, ["hard", "hard", "off"]),
    ],
)
async def test_the_hosts_level_beats_a_grown_ups_default_but_not_a_little_ones(
    home, options, levels
):
    seats = [{"age": age} for age in ("grown-up", "kid", "little")]
    room = home.host(home.create(TEMPLE, seats=seats, options=options)).room
    assert [one["helps"]["level"] for one in room["seats"]] == levels
    assert (room["setup"]["options"]["level"], room["chosen_options"]) == (levels, options)


async def test_a_game_that_is_no_longer_installed_is_passed_over_or_named(home, keys, monkeypatch):
    host, other = home.host(keys), home.create(TEMPLE, players=2)
    host.play_out()
    host.do("next", game=DINOSAURS)
    home.restart()
    # Taking it out of the registry itself would leave it in another place for later tests.
    rest = {name: kit for name, kit in BUILT_IN.items() if name != TEMPLE}
    monkeypatch.setattr(KITS, "maps", [rest, *KITS.maps[1:]])
    host = home.host(keys)
    host.do("edit", player=0, helps={TEMPLE: {"coach": True}})
    assert await ceremony(host) == {"games": [], "awards": []}
    with pytest.raises(MissingGame, match="temple-run, is not installed"):
        await home.rooms.find(other.code)
    with pytest.raises(RecordError, match="'temple-run', is not installed"):
        await home.service.record(keys.code, 1)
