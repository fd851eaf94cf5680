import pytest

from narrow_escape.core.boxes import box_components
from narrow_escape.games import KITS
from narrow_escape.rooms import limits

ROUTE = "/api/games/dinosaur-escape/trial"
VALLEY = box_components(KITS["dinosaur-escape"], "classic")
WON = [[0, 1], 120_000, 0]


def test_a_trial_goes_on_from_the_tally_that_it_is_given(server):
    tally = {"samples": [WON] * (limits.TRIAL_GAMES - 1), "seconds": 1}
    answer = server.request(ROUTE, {"components": VALLEY, "tally": tally}).json
    assert (answer["done"], answer["verdict"]["games"]) == (1, limits.TRIAL_GAMES)
    assert (answer["verdict"]["minutes"], answer["verdict"]["difficulty"]) == (5, 1)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({}, "components"),
        ({"components": VALLEY | {"die": [1, 2]}}, "volcano"),
        ({"components": VALLEY, "tally": {"seconds": -1}}, "tally.seconds"),
        ({"components": VALLEY, "tally": {"samples": [WON] * 201}}, "tally.samples"),
    ],
)
def test_a_bad_trial_is_refused_with_its_cause(server, body, cause):
    reply = server.request(ROUTE, body)
    assert reply.status == 400
    assert cause in reply.json["error"]


def test_there_is_no_trial_of_an_unknown_game(server):
    assert server.request("/api/games/chess/trial", {"components": {}}).status == 404


def test_a_long_spell_of_painting_leaves_an_address_its_other_requests(server, stranger):
    route = "/api/games/dinosaur-escape/problem"
    assert {server.request(route, VALLEY, stranger).status for _ in range(200)} == {200}
    assert server.request("/api/qr?text=hello", headers=stranger).status == 200
