"""Two teams at once, each with secrets."""

from copy import deepcopy
from random import Random

import pytest

from narrow_escape import new_game, replay
from tests.support.rooms import IDOL


def racing():
    game = new_game(IDOL, players=4, seed=3, options={"challenges": "living-room"})
    for seat in explorers(game):
        game.play(seat, {"do": "ready"})
    game.advance(game.deadline)
    return game


def explorers(game):
    return [team["explorer"] for team in game.view(None)["teams"]]


def winning_line(game, seat):
    """Moves by which this Explorer would reach the chamber, if the other stood still."""
    game, random, moves = deepcopy(game), Random(0), []
    while game.view(None)["phase"] == "race":
        legal = game.legal_moves(seat)
        places = [move for move in legal if move["do"] == "place"]
        greedy = places and random.random() < 0.9
        moves.append(
            max(places, key=lambda m: 2 * m["y"] - abs(m["x"])) if greedy else random.choice(legal)
        )
        game.play(seat, moves[-1])
    return moves


@pytest.fixture(scope="module")
def lines():
    game = racing()
    return {seat: winning_line(game, seat) for seat in explorers(game)}


def test_moves_that_two_teams_send_at_once_are_all_applied_and_give_one_winner(server, lines):
    room = server.plant(racing().record())
    one, other = lines
    with (
        server.connect(room.code, room.keys[one]) as a,
        server.connect(room.code, room.keys[other]) as b,
    ):
        clients = {one: a, other: b}

        def send_together(numbers):
            ids = []
            for step in range(max(map(len, numbers.values()))):
                for seat, wanted in numbers.items():
                    for number in wanted[step : step + 1]:
                        clients[seat].send(
                            {
                                "type": "move",
                                "id": str(number),
                                "seat": seat,
                                "move": lines[seat][number],
                            }
                        )
                        ids.append((seat, str(number)))
            return [clients[seat].reply_to(request_id) for seat, request_id in ids]

        replies = send_together({seat: range(len(line) - 1) for seat, line in lines.items()})
        assert len({reply["version"] for reply in replies}) == len(replies)
        finish = send_together({seat: [len(line) - 1] for seat, line in lines.items()})
        assert sorted(reply["type"] for reply in finish) == ["ack", "refused"]
        winner = [reply["type"] for reply in finish].index("ack")
        for client in (a, b):
            view = client.until(lambda state: state["view"]["phase"] != "race")["view"]
            assert view["race_winners"] == winner


def test_the_other_teams_moves_leave_a_prompt_alone_and_legal_spoils_no_puzzle(server, lines):
    room = server.plant(racing().record())
    with server.connect(room.code, room.host_key) as host:
        prompts = host.state["prompt"]
        assert not any(m["do"] == "place" for moves in host.state["legal"].values() for m in moves)
        for seat, line in lines.items():
            host.move(seat, line[0], prompt=prompts[str(seat)])
            assert host.state["prompt"][str(seat)] != prompts[str(seat)]


def test_a_tokens_number_reaches_only_its_team_and_a_peek_only_who_asked(server, lines):
    game, winner = racing(), min(lines)
    for move in lines[winner]:
        game.play(winner, move)
    room = server.plant(game.record())
    number = replay(game.record()).view(0)["teams"][0]["tokens"][0]["value"]
    assert number is not None

    def seen(view):
        return view["teams"][0]["tokens"][0]["value"]

    for keys, known in [([0], number), ([0, 2], number), ([1], None), ([0, 1], None), ([], None)]:
        with server.connect(room.code, room.host_key, *(room.keys[n] for n in keys)) as client:
            assert seen(client.view) == known
            peek = client.ask("peek", seat=0)
            assert (seen(peek["answer"]) == number) if 0 in keys else peek["code"] == "illegal"
    with (
        server.connect(room.code, room.host_key) as tv,
        server.connect(room.code, *room.keys) as tablet,
    ):
        tablet.do("peek", seat=0)
        tv.do("pause")
        assert {message["type"] for message in tv.heard} == {"state", "ack"}
        assert seen(tablet.wait_for("state")["view"]) is None
