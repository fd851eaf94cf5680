from narrow_escape.core.errors import IllegalMove
from narrow_escape.core.words import shell_words
from narrow_escape.games import KITS
from narrow_escape.rooms import limits
from tests.support.rooms import DINOSAURS, TEMPLE, device


async def test_a_refusal_has_its_english_and_its_phrase(home):
    host = home.host(home.create(DINOSAURS, start=False, players=1))
    reply = host.ask("edit", player=0, name="x" * 99)
    assert reply["reason"] == "a name may have 40 characters at most"
    assert reply["reason_phrase"] == {
        "key": "shell:host.players.name_too_long",
        "args": {"most": 40},
    }


async def test_the_rules_own_phrase_reaches_the_client(home, monkeypatch):
    def refuse(*_):
        raise IllegalMove(shell_words("host.game.over"))

    monkeypatch.setattr(KITS[DINOSAURS].rules, "check", refuse)
    reply = home.host(home.create(DINOSAURS, players=1)).ask("move", seat=0, move={"do": "roll"})
    assert reply["reason_phrase"] == {"key": "shell:host.game.over"}


async def test_a_mistake_that_only_a_program_can_make_has_no_phrase(home):
    host = home.host(home.create(DINOSAURS, start=False))
    assert set(host.ask("join")) == {"type", "id", "code", "reason"}


async def test_a_rooms_problem_has_a_phrase_for_as_long_as_it_lasts(home):
    host = home.host(home.create(TEMPLE, start=False, seats=[{}]))
    assert host.room["problem"] == f"{KITS[TEMPLE].title} needs 2 players: add someone, or a bot"
    assert host.room["problem_phrase"]["key"] == "shell:host.seats.too_few"
    host.do("join", bot="easy")
    assert (host.room["problem"], "problem_phrase" in host.room) == (None, False)
    home.store.broken = True
    host.ask("start")
    assert host.room["problem_phrase"]["args"] == {"cause": "the disk is full"}


async def test_a_page_is_told_why_it_is_closed_and_a_program_only_closed(home, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS_IN_ROOM", 0)
    keys = home.create(DINOSAURS, players=1)
    page, program = home.enter(keys, device=device("phone")), home.enter(keys)
    phrase = {"key": "shell:host.limits.room_full"}
    assert page.heard == [
        {"type": "closing", "code": 4429, "reason": "this room is full", "reason_phrase": phrase}
    ]
    assert (program.heard, program.closed, page.closed) == ([], 4429, 4429)
