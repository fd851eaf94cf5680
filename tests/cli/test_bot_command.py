"""`narrow-escape bot`, as a process at a real server's table."""

import json
import signal
import sys

import pytest

from narrow_escape import new_game
from narrow_escape.cli import run
from narrow_escape.cli.bot import read_link
from narrow_escape.core.bots import Lookout
from narrow_escape.games import replay_match
from tests.support.own_bots import read_until, started
from tests.support.rooms import DINOSAURS, IDOL, TEMPLE
from tests.support.server import Server, free_port

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")

# Our own bot with no delays, which notes each sight, and fails in each way once.
BOT = """
import json
from narrow_escape import Decision, lab

FAULTS = [lambda: 1 / 0, lambda: Decision({"do": "fly"}), lambda: Decision({"do": object()})]

class Mine:
    bot = None

    def decide(self, sight):
        with open("sight.json", "w") as file:
            json.dump([sight.seat, sight.view, sight.legal, sight.events, sight.setup], file)
        if FAULTS:
            return FAULTS.pop(0)()
        self.bot = self.bot or lab.make_bot(sight.setup["game"], "normal")
        decision = self.bot.decide(sight)
        return Decision(decision.move, 0, decision.live)
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
    assert "Traceback" not in running.log


def play_until(host, holds):
    """The host makes the first move that a person's seat has, and waits for the bot's."""
    while not holds(host.state):
        seat = next(n for n, player in enumerate(host.room["seats"]) if not player["bot"])
        moves = host.state["legal"][str(seat)]
        if moves and host.view["phase"] != "race":
            move = {"do": "stop"} if {"do": "stop"} in moves else moves[0]
            host.ask("move", seat=seat, move=move, prompt=host.state["prompt"][str(seat)])
        else:
            host.wait_for("state")


def is_over(state):
    return state["status"] == "over"


def test_a_bot_plays_all_three_games_through_faults_a_restart_and_a_rematch(server, tmp_path):
    (tmp_path / "mybot.py").write_text(BOT)
    # With six pieces, even the shortest game has a turn for each fault.
    box = new_game(DINOSAURS, players=2).record()["components"] | {"volcano_pieces": 6}
    room = server.create_room(DINOSAURS, start=False, seats=[{"name": "Ada"}], components=box)
    host = server.connect(room.code, room.host_key)
    with started(tmp_path, "bot", host.room["link"], "--bot", "mybot:Mine") as bot:
        read_until(bot.stdout, "Mine is in the lobby")
        host.do("start")
        play_until(host, lambda state: state["view"]["turn"] == 1)
        play_until(host, lambda state: state["view"]["turn"] == 0)
        host.close()
        server.restart()
        host = server.connect(room.code, room.host_key)
        host.do("pause")
        host.do("resume")
        play_until(host, is_over)
        for cause in ("raised ZeroDivisionError", "an illegal move: there is no move", "not JSON"):
            assert "A random move is made for Mine" in read_until(bot.stdout, cause)
        assert_last_sight_was_true(tmp_path, server.request(f"/api/rooms/{room.code}/record").json)

        host.do("rematch")
        play_until(host, lambda state: state["view"]["turn"] == 1)
        play_until(host, lambda state: state["view"]["turn"] == 0)

        host.do("next", game=TEMPLE)
        for turn in (1, 0):
            play_until(
                host, lambda state, turn=turn: is_over(state) or state["view"]["turn"] == turn
            )

        host.do("next", game=IDOL)
        play_until(host, lambda state: state["view"]["phase"] == "challenge")
        assert host.view["race_winners"] == 1

        bot.send_signal(signal.SIGINT)
        output, errors = bot.communicate(timeout=60)
    assert (bot.returncode, errors, "random move" in output) == (0, "", False)
    assert output.endswith("Mine has left the room.\n")
    host.until(lambda _: host.room["seats"][1]["left"])
    host.close()


def assert_last_sight_was_true(folder, record):
    """It is what the lab would have shown at one of the steps, events before the restart too."""
    seat, *seen, setup = json.loads((folder / "sight.json").read_text())
    whole = replay_match(record)
    match = whole.rewound(0)
    match.now, sights = 0, []
    for step in whole.steps:
        true = Lookout(match).sight(seat)
        sights.append([true.view, true.legal, list(true.events)])
        match.redo(step)
    assert seen in sights
    assert setup == {"game": DINOSAURS} | true.setup


def test_a_bot_waits_for_the_next_game_and_stops_when_it_is_removed(server, tmp_path):
    room = server.create_room(DINOSAURS, players=1)
    with (
        server.connect(room.code, room.host_key) as host,
        started(tmp_path, "bot", host.room["link"], "--bot", "easy", "--name", "Zoë") as bot,
    ):
        read_until(bot.stdout, "waits for the next game")
        host.do("lock", locked=True)
        host.do("remove", player=host.room["waiting"][0]["id"])
        assert bot.communicate(timeout=60) == ("Zoë was removed from the room.\n", "")
    assert bot.returncode == 0


def test_a_link_may_lead_through_a_sub_path():
    found = read_link("https://example.org/family/games/r/ABCD#secret")
    assert found == ("wss://example.org/family/games/api/rooms/ABCD/ws", "secret", False)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("ABCD", "a room's link looks like"),
        ("http://127.0.0.1:port/r/ABCD", "a room's link looks like"),
        ("{server}/r/AAAA#x", "no such room"),
        ("{server}/elsewhere/r/AAAA#x", "HTTP 404"),
        ("{nobody}/r/ABCD#x", "no room answers there; is its server running?"),
    ],
)
def test_a_link_that_leads_nowhere_is_one_clear_line(server, capsys, link, cause):
    link = link.format(server=server.url, nobody=f"http://127.0.0.1:{free_port()}")
    status = run(["bot", link, "--bot", "easy"])
    output, errors = capsys.readouterr()
    assert (status, output, errors.count("\n")) == (1, "", 1)
    assert cause in errors
