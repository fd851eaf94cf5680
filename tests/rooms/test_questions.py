from collections import Counter
from dataclasses import replace

from narrow_escape.core.errors import IllegalMove
from narrow_escape.core.kit import Feat
from narrow_escape.core.words import Catalogue
from narrow_escape.games import KITS
from tests.support.rooms import DINOSAURS, TEMPLE


def change_kit(monkeypatch, game, **fields):
    monkeypatch.setitem(KITS, game, replace(KITS[game], **fields))


async def test_the_coach_is_off_until_it_is_turned_on_for_the_seat(home, monkeypatch):
    change_kit(monkeypatch, TEMPLE, coach=lambda sight, question: {"for": sight.seat, **question})
    keys = home.create(TEMPLE, players=2)
    player, other = home.enter(keys, keys.keys[1]), home.enter(keys, keys.keys[0])
    assert player.refused("coach", seat=1) == "illegal"
    player.do("edit", player=1, helps={TEMPLE: {"coach": True}})
    assert other.refused("coach", seat=1) == "illegal"
    reply = await player.ask_and_wait("coach", seat=1, question={"dice": [0]})
    assert reply["answer"] == {"for": 1, "dice": [0]}
    assert other.all("answer") == []


async def test_a_question_that_the_coach_cannot_read_is_refused(home, monkeypatch):
    def puzzled(*_):
        raise IllegalMove("which dice?")

    change_kit(monkeypatch, TEMPLE, coach=puzzled)
    host = home.host(home.create(TEMPLE, seats=[{"helps": {TEMPLE: {"coach": True}}}, {}]))
    reply = await host.ask_and_wait("coach", seat=0)
    assert (reply["code"], reply["reason"]) == ("illegal", "which dice?")


async def test_everyone_gets_an_award_from_the_finished_games_after_a_restart(home):
    keys = home.create(DINOSAURS, players=4)
    host = home.host(keys)
    host.play_out()
    host.do("next", game=TEMPLE)
    host.do("next", game=TEMPLE, options={"level": "off"}, arrange=True)
    host.play_out()
    (winner,) = (host.room["seats"][seat]["id"] for seat in host.view["winners"])
    home.restart()
    ceremony = (await home.host(keys).ask_and_wait("ceremony"))["answer"]
    assert [game["number"] for game in ceremony["games"]] == [1, 3]
    assert ceremony["games"][1]["winners"] == [winner]
    assert Counter(award["player"] for award in ceremony["awards"]) == Counter(range(4))
    assert not any("{" in award["deed"] for award in ceremony["awards"])


async def test_a_rare_deed_goes_to_whoever_did_it_most_and_counts_add_up(home, monkeypatch):
    words = Catalogue("test", None)
    words.templates = {
        "awards.eye.title": "Eagle Eye",
        "awards.eye.deed": "found {{count}} ferns",
        "awards.hop.title": "Hopper",
        "awards.hop.deed": "hopped {{count}} times",
        "awards.hop.deed_twice": "hopped twice",
        "awards.ghost.title": "Ghost",
        "awards.ghost.deed": "vanished",
    }
    feats = [
        Feat.of(words, "eye", 0, 1, rarity=5),
        Feat.of(words, "eye", 1, 2, rarity=5),
        Feat.of(words, "hop", 0, 1, rarity=4),
        Feat.of(words, "ghost", 0, 0, rarity=5),
    ]
    change_kit(monkeypatch, DINOSAURS, feats=lambda *_: feats)
    host = home.host(home.create(DINOSAURS, players=2))
    host.play_out()
    host.do("rematch")
    host.play_out()
    awards = (await host.ask_and_wait("ceremony"))["answer"]["awards"]
    assert [(award["title"], award["deed"]) for award in awards] == [
        ("Hopper", "hopped twice"),
        ("Eagle Eye", "found 4 ferns"),
    ]
