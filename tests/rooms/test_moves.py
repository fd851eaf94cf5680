from itertools import count

import pytest

from narrow_escape import new_game, replay
from narrow_escape.rooms import limits
from tests.support.rooms import DINOSAURS, TEMPLE

ROLL = {"do": "roll"}


def about_to_walk(players=2):
    for seed in count():
        game = new_game(DINOSAURS, players=players, seed=seed)
        game.play(0, ROLL)
        if game.view(None)["phase"] == "move":
            return game
    raise AssertionError


def walk(guest):
    return guest.move(0, "move", dinosaur="triceratops", direction=1)


async def test_a_key_plays_its_seat_the_host_any_and_a_watcher_none(home):
    keys = home.create(DINOSAURS, players=2)
    first, second = home.enter(keys, keys.keys[0]), home.enter(keys, keys.keys[1])
    host, watcher = home.host(keys), home.enter(keys)
    assert first.state["legal"] == {"0": [ROLL]}
    assert second.state["legal"] == {"1": []}
    assert list(host.state["legal"]) == list(host.state["prompt"]) == ["0", "1"]
    assert watcher.state["legal"] == watcher.state["prompt"] == {}
    assert second.refused("move", seat=0, move=ROLL) == "illegal"
    assert watcher.refused("move", seat=0, move=ROLL) == "illegal"
    host.move(0, "roll")
    assert watcher.view == first.view == host.view


async def test_the_ack_names_the_version_that_shows_the_move(home):
    host = home.host(home.plant(about_to_walk()))
    assert host.state["events"] == []
    ack = walk(host)
    assert [message["type"] for message in host.heard] == ["state", "ack", "state"]
    assert ack["version"] == host.state["version"] > host.heard[0]["version"]
    assert host.state["events"]
    assert "room" not in host.state


@pytest.mark.parametrize(
    ("seat", "move"), [(0, {"do": "fly"}), (0, None), (1, ROLL), (7, ROLL), (-1, ROLL)]
)
async def test_a_bad_move_is_illegal_and_changes_nothing(home, seat, move):
    host = home.host(home.create(DINOSAURS, players=2))
    assert host.refused("move", seat=seat, move=move) == "illegal"


async def test_a_double_tap_is_one_move(home):
    host = home.host(home.create(DINOSAURS, players=1))
    prompt = host.state["prompt"]["0"]
    host.do("move", seat=0, move=ROLL, prompt=prompt)
    assert host.refused("move", seat=0, move=ROLL, prompt=prompt) == "stale"


async def test_a_prompt_from_an_earlier_game_is_stale(home):
    host = home.host(home.create(DINOSAURS, players=1))
    prompt = host.state["prompt"]["0"]
    host.do("next", game=DINOSAURS)
    assert host.refused("move", seat=0, move=ROLL, prompt=prompt) == "stale"


async def test_a_move_sent_again_gets_the_same_ack_even_after_a_restart_and_the_next_game(home):
    keys = home.create(DINOSAURS, players=1)
    ack = home.enter(keys, keys.keys[0]).do("move", id="once", seat=0, move=ROLL)
    home.restart()
    host = home.host(keys)
    host.do("next", game=DINOSAURS)
    assert host.ask("move", id="once", seat=0, move=ROLL) == ack
    assert host.view["die"] is None


async def test_ids_belong_to_a_seat(home):
    host = home.host(home.create(TEMPLE, players=2, options={"level": "off"}))
    host.do("move", id="same", seat=0, move={"do": "start"})
    assert host.refused("move", id="same", seat=1, move={"do": "start"}) == "illegal"


async def test_only_the_newest_receipts_are_kept_in_memory(home, monkeypatch):
    monkeypatch.setattr(limits, "RECEIPTS", 3)
    keys = home.create(DINOSAURS, players=1)
    host = home.host(keys)
    acks = [host.do("lock", locked=False) for _ in range(20)]
    assert len(home.room(keys)._journal.receipts) <= 6
    assert [host.ask("lock", id=ack["id"], locked=True) for ack in acks[-3:]] == acks[-3:]


async def test_undo_takes_back_a_walk_for_good(home):
    keys = home.plant(about_to_walk())
    host = home.host(keys)
    before = host.state
    walk(host)
    assert host.state["undo"] == 0
    assert home.enter(keys, keys.keys[1]).refused("undo") == "illegal"
    host.do("undo")
    assert host.view == before["view"]
    assert host.state["events"] == []
    assert host.state["prompt"] != before["prompt"]
    home.restart()
    assert home.host(keys).view == before["view"]


async def test_undo_never_crosses_a_roll_or_a_reveal(home):
    host = home.host(home.plant(about_to_walk()))
    assert host.refused("undo") == "illegal"
    walk(host)
    host.move(0, "flip", fern=0)
    assert host.state["undo"] is None
    assert host.refused("undo") == "illegal"


async def test_an_undo_for_an_older_version_is_stale(home):
    host = home.host(home.plant(about_to_walk()))
    assert host.refused("undo", version=walk(host)["version"] - 1) == "stale"


async def test_the_stored_record_replays_to_what_the_table_saw(home):
    keys = home.plant(about_to_walk())
    host = home.host(keys)
    walk(host)
    host.do("undo")
    host.play_out()
    record = await home.service.record(keys.code, 1)
    assert replay(record).view(None) == host.view


async def test_a_congested_client_skips_versions_but_no_events(home):
    keys = home.plant(about_to_walk())
    host, slow = home.host(keys), home.enter(keys)
    slow.congested = True
    walk(host)
    host.move(0, "flip", fern=0)
    assert len(slow.heard) == 1
    slow.congested = False
    home.room(keys).broadcaster.catch_up(slow.client)
    assert slow.view == host.view
    assert slow.state["events"] == [e for state in host.all("state") for e in state["events"]]


async def test_a_paused_game_takes_no_move_and_only_the_host_pauses(home):
    keys = home.create(DINOSAURS, players=1)
    host, player = home.host(keys), home.enter(keys, keys.keys[0])
    assert player.refused("pause") == "illegal"
    host.do("pause")
    assert player.state["status"] == "paused"
    assert player.refused("move", seat=0, move=ROLL) == "paused"
    host.do("resume")
    player.move(0, "roll")


async def test_a_game_has_a_longest_length(home, monkeypatch):
    monkeypatch.setattr(limits, "STEPS", 1)
    host = home.host(home.plant(about_to_walk()))
    assert host.refused("move", seat=0, move=host.state["legal"]["0"][0]) == "limit"


async def test_live_messages_reach_the_others_and_cannot_pose_as_another_seat(home):
    keys = home.create(DINOSAURS, players=2)
    sender, other = home.enter(keys, keys.keys[1]), home.enter(keys)
    sender.live(kind="point", seat=1, fern=3)
    sender.live(kind="point", seat=0, fern=4)
    assert [(m["seat"], m["fern"]) for m in other.all("live")] == [(1, 3), (None, 4)]
    assert sender.all("live") == []


async def test_the_player_whose_turn_it_is_can_hush_pointing_but_not_cheering(home):
    keys = home.create(DINOSAURS, players=2)
    actor, helper = home.enter(keys, keys.keys[0]), home.enter(keys, keys.keys[1])
    helper.do("edit", player=1, hush=True)
    helper.live(kind="point", seat=1, fern=0)
    actor.do("edit", player=0, hush=True)
    helper.live(kind="point", seat=1, fern=1)
    helper.live(kind="cheer", seat=1)
    assert [(m["kind"], m.get("fern")) for m in actor.all("live")] == [
        ("point", 0),
        ("cheer", None),
    ]
