import gzip
import json
import re
from urllib.parse import urljoin

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from narrow_escape import new_game, replay
from narrow_escape.games import KITS
from narrow_escape.rooms import limits
from narrow_escape.service.slimming import slimmed
from tests.support.rooms import DINOSAURS, TEMPLE, device


def finished_game():
    game = new_game(DINOSAURS, players=2, seed=1)
    while game.winners is None:
        game.play(game.to_act[0], game.legal_moves(game.to_act[0])[0])
    return game


@pytest.mark.parametrize("game", KITS)
def test_a_room_has_a_four_letter_code_and_a_key_for_each_seat(server, game):
    room = server.create_room(game, players=3)
    assert re.fullmatch("[A-Z]{4}", room.code)
    assert len({room.host_key, *room.keys}) == 4
    with server.connect(room.code.lower(), room.keys[2]) as client:
        assert (client.state["status"], client.state["number"]) == ("playing", 1)
        assert client.you["seats"] == [2]
        assert "seed" not in json.dumps(client.state)
    assert not any(key in server.log for key in (room.host_key, *room.keys))


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"{", "not valid JSON"),
        (b"[]", "expected"),
        ({"players": 2}, "'game' is missing"),
        ({"game": "temple-rum", "players": 2}, "did you mean 'temple-run'"),
        ({"game": TEMPLE, "players": 10**9}, "players"),
        ({"game": TEMPLE, "players": True}, "players"),
        ({"game": TEMPLE, "start": True}, "needs 2 players"),
        ({"game": TEMPLE, "players": 2, "seats": [{}]}, "seats lists 1"),
        ({"game": TEMPLE, "players": 2, "options": {"levle": "easy"}}, "did you mean 'level'"),
        ({"game": TEMPLE, "players": 2, "seed": 7}, "unknown key 'seed'"),
        ({"game": TEMPLE, "players": 2, "components": "box.toml"}, "components"),
        ({"game": TEMPLE, "seats": [{"name": "x" * 99}]}, "characters at most"),
    ],
)
def test_a_bad_request_for_a_room_names_its_cause(server, body, cause):
    reply = server.request("/api/rooms", body)
    assert reply.status == 400
    assert cause in reply.json["error"]


@pytest.mark.parametrize("path", ["/api/rooms", "/api/replay", f"/api/games/{TEMPLE}/components"])
def test_an_upload_that_is_too_large_is_told_so(server, path):
    reply = server.request(path, b" " * (2 * limits.RECORD_BYTES))
    assert (reply.status, "KB at most" in reply.json["error"]) == (413, True)


def test_the_list_of_games_is_not_sent_again_to_a_browser_that_has_it(server):
    first = server.request("/api/games")
    assert first.headers["cache-control"] == "private, no-cache"
    for tag, status in [(first.headers["etag"], 304), ('W/"older"', 200)]:
        assert server.request("/api/games", headers={"if-none-match": tag}).status == status


def test_an_error_has_its_english_and_its_phrase(server):
    room = server.create_room(DINOSAURS, players=1)
    assert server.request(f"/api/rooms/{room.code}/record?game=7").json == {
        "error": "this room has no game 7",
        "error_phrase": {"key": "shell:host.records.no_such_game", "args": {"number": 7}},
    }


def test_another_sites_page_cannot_make_a_room(server):
    reply = server.request("/api/rooms", {"game": TEMPLE}, {"Origin": "https://other.example"})
    assert reply.status == 403


def test_a_record_is_secret_until_its_game_is_over(server):
    game = finished_game()
    room = server.plant(game.record())
    path = f"/api/rooms/{room.code}/record"
    assert server.request(path).json == game.record()
    with server.connect(room.code, room.host_key) as host:
        host.do("next", game=TEMPLE, options={})
    asked = ["", "?game=2", "?game=3", "?game=0", "?game=x", "?game=" + "9" * 50]
    assert [server.request(path + query).status for query in asked] == [
        409,
        409,
        404,
        404,
        400,
        400,
    ]
    assert replay(server.request(path + "?game=1").json).view(None) == game.view(None)
    assert server.request("/api/rooms/AAAA/record").status == 404


def test_a_device_is_told_of_its_own_rooms_only(server):
    tablet = device("tablet")
    mine = server.create_room(DINOSAURS, seats=[{"name": "Ada"}], device=tablet)
    hosted, other = (server.create_room(TEMPLE, start=False) for _ in range(2))
    rooms = [{"code": code} for code in (mine.code, other.code, "AAAA")]
    rooms.append({"code": hosted.code, "keys": [hosted.host_key]})
    found = server.request("/api/mine", {"device": tablet, "rooms": rooms}).json["rooms"]
    assert [(one["code"], one["status"]) for one in found] == [
        (mine.code, "playing"),
        (hosted.code, "lobby"),
    ]
    assert found[0]["players"][0]["name"] == "Ada"
    assert server.request("/api/rooms").status == 405


def test_an_uploaded_components_file_is_what_the_room_plays_with(server):
    path = f"/api/games/{DINOSAURS}/components"
    assert b"volcano_pieces" in server.request(path).body
    box = server.request(path, "volcano_pieces = 3\r\n".encode("utf-16")).json["components"]
    room = server.create_room(DINOSAURS, players=1, components=box)
    with server.connect(room.code) as watcher:
        assert watcher.room["setup"]["components"]["volcano_pieces"] == 3
    assert server.request(path, b"\nvolcano_peices = 3").json["error"].startswith("line 2")
    assert server.request("/api/games/chess/components").status == 404


def test_a_replay_has_a_frame_for_the_opening_and_each_step(server):
    game = finished_game()
    reply = server.request("/api/replay", game.record(), {"Accept-Encoding": "gzip"})
    frames = json.loads(gzip.decompress(reply.body))["frames"]
    assert len(frames) == len(game.record()["steps"]) + 1
    assert frames[0]["view"] == new_game(DINOSAURS, players=2, seed=1).view(None)
    assert frames[-1]["view"] == game.view(None)
    assert all(frame["events"] for frame in frames[1:])


def test_a_damaged_record_gets_a_replay_or_a_clear_error(server):
    record = finished_game().record()
    junk = st.sampled_from([None, -1, 2**70, 1.5, "x", [], [[]], [{}], {}, {"do": "roll"}])

    @settings(max_examples=50)
    @given(st.sampled_from(sorted(record)), junk)
    def check(field, value):
        reply = server.request("/api/replay", record | {field: value})
        assert reply.status == 200 or (reply.status == 400 and "record" in reply.json["error"])

    check()


def test_the_catalogue_leads_to_each_games_files(server):
    games = server.request("/api/games").json["games"]
    assert {game["name"] for game in games} == set(KITS)
    for game in games:
        for file in KITS[game["name"]].web.glob("*.js"):
            assert server.request(f"/{game['web']}{file.name}").body == slimmed(file)


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/replay",
        "/connect",
        "/r/AAAA",
        *(f"/{p.path}" for k in KITS.values() for p in k.pages),
    ],
)
def test_a_page_works_under_any_sub_path_and_has_a_strict_policy(server, stranger, path):
    reply = server.request(path, headers=stranger)
    html, policy = reply.body.decode(), reply.headers["content-security-policy"]
    assert reply.status == (404 if path == "/r/AAAA" else 200)
    base = re.search('<base href="(.*?)"', html)[1]
    assert urljoin(f"https://example.org/games{path}", base) == "https://example.org/games/"
    assert not re.search('(src|href)="/', html)
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy


def test_a_code_that_looks_like_markup_stays_text(server, stranger):
    assert b"<SCRIPT" not in server.request("/r/%22%3E%3Cscript%3E", headers=stranger).body


def test_files_are_zipped_typed_and_kept_for_good(server):
    root = "/" + re.search(r"static/\w+/", server.request("/").body.decode())[0]
    reply = server.request(root + "web/toolkit/dom.js", headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(reply.body) == server.request(root + "web/toolkit/dom.js").body
    assert reply.headers["content-type"].startswith("text/javascript")
    assert "immutable" in reply.headers["cache-control"]
    assert server.request("/static/older/web/toolkit/dom.js").headers["cache-control"] == "no-store"
    for name in ("__init__.py", "web/../__init__.py", "web/%2e%2e/server/shell.html", "web/"):
        assert server.request(root + name).status == 404


def test_a_qr_code_is_an_svg_of_limited_size(server):
    reply = server.request("/api/qr?text=http://192.0.2.1/r/BCDF")
    assert (reply.headers["content-type"], reply.body[:4]) == ("image/svg+xml", b"<svg")
    assert server.request("/api/qr?text=" + "x" * 999).status == 400
