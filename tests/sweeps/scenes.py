"""Rooms at each point of an evening, made from records, so that no sweep clicks its way there.

    room = SCENES["temple-run/steal"].plant(server, players=6, seed=2, late=True)

A scene is named after its game and phase, or its challenge card and stage. `late` asks for a
later round or try. A room whose clock is running opens paused, as any planted room does.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path
from random import Random

from narrow_escape import Game, new_game
from narrow_escape.games import KITS
from narrow_escape.games.throw_me_the_idol.challenges.card import find_card
from narrow_escape.games.throw_me_the_idol.challenges.deck import TWELVE
from tests.support import contest
from tests.support.idol import explore, idol, play_round, start_race, team, win_race

VALLEY, TEMPLE, IDOL = "dinosaur-escape", "temple-run", "throw-me-the-idol"
_PAST_THE_COUNT_IN = 3000
_IS_LATE = {VALLEY: lambda view: view["volcano"] >= 2, TEMPLE: lambda view: view["round"] >= 4}


@dataclass(frozen=True)
class Scene:
    game: str
    build: Callable[[int, int, bool], Game] | None = None
    """From the number of players, a seed and `late`. A lobby has none."""
    fewest: int = 2

    @property
    def most(self):
        return KITS[self.game].rules.players[-1]

    def plant(self, server, *, players=None, seed=1, late=False, **fields):
        """`fields` are those of `POST /api/rooms`, such as `seats`."""
        players = players or self.fewest
        if self.build is None:
            return server.create_room(self.game, players=players, start=False, **fields)
        return server.plant(self.build(players, seed, late).record(), **fields)


def _at_phase(name, phase, players, seed, late):
    """Random play, in one game after another, until it comes to that phase."""
    box = Path(__file__).with_name("long_turns.toml") if name == TEMPLE else None
    for number in count(seed * 1000):
        game, random = new_game(name, players=players, seed=number, components=box), Random(number)
        while True:
            view = game.view(None)
            if view["phase"] == phase and (not late or _IS_LATE[name](view)):
                return game
            if game.winners is not None:
                break
            seat = game.to_act[0]
            legal = game.legal_moves(seat)
            game.play(seat, {"do": "stop"} if {"do": "stop"} in legal else random.choice(legal))
    raise AssertionError("unreachable")


def _camp(players, seed, late, **options):
    game = idol(players, seed, **options)
    for winner in (0, 1) if late else ():
        play_round(game, winner, (3, 3))
    return game


def _countdown(*how):
    game = _camp(*how)
    for number in (0, 1):
        game.play(team(game, number)["explorer"], {"do": "ready"})
    return game


def _race(players, seed, late):
    game = start_race(_camp(players, seed, late))
    for number in (0, 1) * (2 if late else 1):
        explore(game, number)
    return game


def _counted(players, seed, _):
    game = _camp(players, seed, late=True)
    while game.winners is None:
        play_round(game, 0, (3, 0))
    return game


def _living_room(card, move, players, seed, late):
    game = win_race(_camp(players, seed, late))
    while game.view(None)["challenge"]["id"] != card:
        game.play(0, {"do": "swap"})
    if move:
        game.play(0, move)
        game.advance(game.now + _PAST_THE_COUNT_IN)
    return game


def _own_card(*how):
    game = win_race(_camp(*how, own_cards=[OWN_CARD] * 3))
    while not game.view(None)["challenge"]["id"].startswith("own-"):
        game.play(0, {"do": "swap"})
    return game


def _real_deck(players, seed, late):
    game = win_race(idol(players, seed, deck="real"))
    for _ in range(2 if late else 0):
        game.play(0, {"do": "award", "tokens": [["wood", "gold"], ["stone"]]})
        win_race(game)
    return game


def _on_screen(card, stage, step, players, seed, late):
    """A try is on its page's own clock, as it is when a page has said go."""
    match = contest.arcade(card, players=players, seed=seed)
    if stage == "brief":
        return Game(match)
    for _ in range(2 if late else 0):
        contest.play_try(match)
    for _ in range(step):
        contest.start_step(match)
        contest.attempt(match, contest.challenge_of(match)["waiting"][0])
    while (challenge := contest.challenge_of(match))["stage"] != stage:
        move = {"do": "compete"} if challenge["stage"] == "brief" else _GO
        match.play(challenge["waiting"][0], match.read_move(move))
    return Game(match)


def _fewest(card):
    return 2 * TWELVE[card].per_team


def _card_scenes(card):
    """`set` is the wait for go and `try` the play; `set-2` and `try-2` are a second step's."""
    stages = {"brief": ("brief", 0)}
    for step in range(len(find_card(card).steps)):
        suffix = f"-{step + 1}" if step else ""
        stages |= {f"{stage}{suffix}": (stage, step) for stage in ("set", "try")}
    return {
        f"{card}/{name}": Scene(IDOL, partial(_on_screen, card, *where), _fewest(card))
        for name, where in stages.items()
    }


_GO = {"do": "go", "own_clock": True}
OWN_CARD = {
    "title": "The Marvellous Mountain of Woollen Socks",
    "rules": ("Somebody wearing mismatched mittens throws a woollen sock over the sofa. " * 5)[
        :300
    ],
    "props": ["tarantula", "blindfold", "sandbag", "arrow"],
    "shape": "block",
    "seconds": 600,
}
"""As large as a card of one's own may be."""
_PHASES = {
    VALLEY: ("roll", "move", "flip", "regroup", "over"),
    TEMPLE: ("ready", "rolling", "steal", "over"),
}
_IN_THE_ROOM = {
    "card": ("dark-steps", None),
    "timer": ("whip-swing", {"do": "start_clock", "seconds": 600}),
    "stopwatch": ("boulder-run", {"do": "start_clock"}),
    "caller": ("quick-draw", {"do": "start_clock"}),
    "claim": ("dark-steps", {"do": "claim", "result": {"do": "report", "scores": [3, 1]}}),
}

SCENES = {
    **{f"{game}/lobby": Scene(game) for game in (VALLEY, TEMPLE, IDOL)},
    **{
        f"{game}/{phase}": Scene(game, partial(_at_phase, game, phase))
        for game, phases in _PHASES.items()
        for phase in phases
    },
    # The monkey is rolled for by a runner who is out while two others run on.
    f"{TEMPLE}/monkey": Scene(TEMPLE, partial(_at_phase, TEMPLE, "monkey"), fewest=3),
    f"{IDOL}/ready": Scene(IDOL, _camp),
    f"{IDOL}/countdown": Scene(IDOL, _countdown),
    f"{IDOL}/race": Scene(IDOL, _race),
    f"{IDOL}/over": Scene(IDOL, _counted),
    **{
        f"living-room/{name}": Scene(IDOL, partial(_living_room, *where))
        for name, where in _IN_THE_ROOM.items()
    },
    "living-room/own-card": Scene(IDOL, _own_card),
    "living-room/real-deck": Scene(IDOL, _real_deck),
    **{f"card/{name}": scene for card in TWELVE for name, scene in _card_scenes(card).items()},
}
