"""Whom a game's stickers, stars and awards go to. `tests/games/test_stickers.py` has the deeds."""

from random import Random

import pytest

from narrow_escape import new_game
from narrow_escape.core.bots import Lookout
from narrow_escape.games.throw_me_the_idol.challenges import ChallengeBot
from narrow_escape.rooms.protocol.incoming import KnownRoom, MyRooms
from tests.support.rooms import DINOSAURS, TEMPLE, device

ADA = {"person": "ada-0000", "name": "Ada"}
BO = {"person": "bo-00000", "name": "Bo"}
CY = {"person": "cy-00000", "name": "Cy"}


async def people_in(home, keys):
    """By name, as a page that was closed at the ending is told later."""
    asked = MyRooms([KnownRoom(keys.code, [keys.host_key], 0)])
    (room,) = (await home.service.my_rooms(asked))["rooms"]
    return {one.name: one for one in room.results[0].people}


def a_race(home):
    return home.plant(
        new_game(TEMPLE, players=2, seed=1, options={"level": "off"}), seats=[ADA, BO]
    )


def play(host, until):
    while not until():
        seat, moves = next(pair for pair in host.state["legal"].items() if pair[1])
        host.do("move", seat=int(seat), move=moves[0])


async def test_the_winner_and_the_loser_both_earn_stickers_and_the_ceremonys_award(home):
    keys = a_race(home)
    host = home.host(keys)
    host.play_out()
    awards = (await host.ask_and_wait("ceremony"))["answer"]["awards"]
    host.do("rematch")
    home.restart()
    loser, winner = sorted((await people_in(home, keys)).values(), key=lambda one: one.won)
    assert "last_runner" in set(winner.stickers) - set(loser.stickers)
    assert "good_chase" in loser.stickers
    assert {one.id: one.award["title"] for one in (loser, winner)} == {
        award["player"]: award["title"] for award in awards
    }


@pytest.mark.parametrize(("kind", "fields"), [("edit", {"bot": "easy"}), ("cover", {})])
async def test_a_sticker_goes_to_whoever_made_its_move(home, kind, fields):
    keys = a_race(home)
    host = home.host(keys)
    host.move(0, "boost")
    host.do(kind, player=0, **fields)
    host.play_out()
    assert (await people_in(home, keys))["Ada"].stickers == ["zoom"]


async def test_a_move_that_was_taken_back_earns_nothing(home):
    keys = a_race(home)
    host = home.host(keys)
    host.move(0, "boost")
    host.do("undo", version=host.state["version"])
    host.move(0, "start")
    host.do("cover", player=0)
    host.play_out()
    assert (await people_in(home, keys))["Ada"].stickers == []


async def test_stickers_are_in_the_order_of_their_deeds(home):
    keys = a_race(home)
    host = home.host(keys)
    host.move(0, "boost")
    host.play_out()
    ada = (await people_in(home, keys))["Ada"]
    assert (ada.stickers[0], ada.stickers[-1]) == (
        "zoom",
        "last_runner" if ada.won else "good_chase",
    )


async def test_a_seat_that_changes_hands_does_not_hand_on_its_stickers(home):
    keys = home.plant(new_game(DINOSAURS, players=1, seed=1), seats=[ADA])
    host = home.host(keys)
    play(host, until=lambda: host.view["volcano"])
    host.do("offer", player=0)
    home.enter(keys, device=device("new")).do("claim", player=0, **CY)
    host.play_out()
    ada, cy = (await people_in(home, keys)).values()
    assert "rumble" in ada.stickers
    assert {"lava", "island"} & set(cy.stickers)
    assert not {"lava", "island"} & set(ada.stickers)
    assert [one.award["player"] for one in (ada, cy)] == [ada.id, cy.id]


async def test_a_bot_earns_nothing(home):
    keys = home.plant(new_game(DINOSAURS, players=2, seed=1), seats=[ADA, BO | {"bot": "easy"}])
    home.host(keys).play_out()
    ada, bot = (await people_in(home, keys)).values()
    assert ada.stickers
    assert (bot.stickers, bot.stars, bot.award) == ([], {}, None)


@pytest.mark.parametrize("covered_tries", [0, 1, 2])
async def test_stars_are_for_a_players_own_tries(home, covered_tries):
    options = {"arcade": "dark-steps", "gentle": True}
    game = new_game("throw-me-the-idol", players=2, seed=1, options=options)
    keys = home.plant(game, seats=[ADA, BO])
    host, expert = home.host(keys), ChallengeBot("expert", Random(1))
    match = home.room(keys).match
    while match.winners is None:
        challenge = host.view["challenge"]
        seat = challenge["waiting"][0]
        if challenge["stage"] == "set":
            host.do("cover", player=0, on=len(challenge["tries"][0]) < covered_tries)
        host.do("move", seat=seat, move=expert.decide(Lookout(match).sight(seat)).move)
    assert host.view["arcade_scores"][0] == 3
    ada = (await people_in(home, keys))["Ada"]
    assert ada.stars == {"dark-steps": 3 - covered_tries}
    assert ("hat_trick" in ada.stickers) == (covered_tries == 0)
