"""Each sticker goes to just those seats that did its deed.

Stickers are found in a game's events. Here a witness says the same from its states and moves, over
real games in which each deed is both done and left undone.
"""

from functools import cache
from typing import Any, NamedTuple

import pytest

from narrow_escape import new_game
from narrow_escape.core.match import Match
from narrow_escape.core.plain import plain
from narrow_escape.games import BUILT_IN
from narrow_escape.games.temple_run.box import OBSTACLE
from narrow_escape.games.throw_me_the_idol.challenges.deck import TWELVE
from narrow_escape.lab import make_bot, play_out
from tests.support import contest
from tests.support.node import call_js

VALLEY, TEMPLE, IDOL = "dinosaur-escape", "temple-run", "throw-me-the-idol"


class Step(NamedTuple):
    seat: int | None
    move: dict
    before: Any
    after: Any


def stickers_in(match):
    return list(BUILT_IN[match.rules.name].stickers(match.events, match.setup))


def stars_in(match, seat):
    return max((one.stars for one in stickers_in(match) if one.seat == seat), default=0)


def played(name, levels, seed, **setup):
    game = new_game(name, players=len(levels), seed=seed, **setup)
    play_out(game, [make_bot(name, level, seed=10 * seed + n) for n, level in enumerate(levels)])
    return game._match


def witnessed(match):
    again, steps = Match.opening(match.rules, match.record()), []
    for step in match.steps:
        before = steps[-1].after if steps else again.state.copy()
        again.redo(step)
        steps.append(Step(step.seat, plain(step.move) or {}, before, again.state.copy()))
    return steps


def without_boosts():
    game = new_game(TEMPLE, players=2, seed=1, options={"level": "off"})
    while game.winners is None:
        seat = game.to_act[0]
        game.play(seat, next(move for move in game.legal_moves(seat) if move["do"] != "boost"))
    return game._match


def paid_in(*kinds):
    """Team 0 win each race, and then these tokens from a card of the real deck."""
    match = contest.at_challenge(deck="real")
    while match.winners is None:
        contest.play(match, 0, "award", tokens=[list(kinds), []])
        contest.race_on(match)
    return match


POOLS = {
    "valley": lambda: [
        played(VALLEY, ["easy"] * (2 + seed % 3), seed, box=box.name)
        for box in BUILT_IN[VALLEY].boxes
        for seed in range(12)
    ],
    "temple": lambda: (
        [
            played(TEMPLE, ["easy", "random", "easy"][: 2 + seed % 2], seed, box=box.name)
            for box in BUILT_IN[TEMPLE].boxes
            for seed in range(4)
        ]
        + [without_boosts()]
    ),
    "expeditions": lambda: (
        [
            played(IDOL, levels, seed, options={"challenges": "living-room", "way": "shortest"})
            for seed, levels in enumerate([["easy"] * 2, ["expert", "easy"], ["easy"] * 6] * 2)
        ]
        + [paid_in("wood"), paid_in("wood", "stone")]
    ),
    "arcade": lambda: [
        played(IDOL, levels * card.per_team, seed, options={"arcade": card.id})
        for card in TWELVE.values()
        for seed, levels in enumerate([["expert", "easy"], ["random", "normal"]])
    ],
}


@cache
def games_in(pool):
    return [(match, witnessed(match)) for match in POOLS[pool]()]


def a_move(do, holds=lambda step: True):
    """The seat made such a move; with no `do`, of any kind."""
    return lambda steps, seat: any(
        step.seat == seat and do in (None, step.move["do"]) and holds(step) for step in steps
    )


def the_end(holds):
    return lambda steps, seat: holds(steps[-1].after, seat)


def a_flip_of(*tokens):
    return a_move("flip", lambda step: step.before.tokens[step.move["fern"]] in tokens)


def a_rescue_of(dinosaur):
    return a_move(None, lambda step: dinosaur in step.before.movers.keys() - step.after.movers)


def flips(steps):
    return [step for step in steps if step.move.get("do") == "flip"]


def remembered(steps, seat):
    ferns = [step.move["fern"] for step in flips(steps)]
    return any(
        step.seat == seat and ferns[n] in ferns[:n] and step.after.movers != step.before.movers
        for n, step in enumerate(flips(steps))
    )


def rolled(step):
    symbols = sum(face for face in step.before.dice if face != "monkey")
    return symbols * (1 + step.before.boosted)


def landing(step):
    space = step.before.runners[step.seat] + rolled(step)
    while rolled(step) and space in step.before.runners:
        space += 1
    return space


def ran(step):
    return landing(step) - step.before.runners[step.seat]


def gained_a_token(step):
    return sum(step.after.tokens[step.seat].values()) > sum(step.before.tokens[step.seat].values())


def bounced(steps, seat):
    return any(
        step.before.phase == "rolling" != step.after.phase
        and step.before.turn == seat
        and step.before.tokens[seat]["resurrect"]
        and step.before.path.mark(where_it_ends(step)) == OBSTACLE
        and where_it_ends(step) != step.before.monkey
        for step in steps
    )


def where_it_ends(step):
    if step.move.get("do") == "stop":
        return landing(step)
    return min(space for space in step.before.runners if space is not None) - 1


def nearly_there(steps, seat):
    near = False
    for step in steps:
        if step.before.phase != "race":
            near = False
        elif step.seat == seat and step.move["do"] == "place":
            track = step.after.team_of(seat).track
            near |= track.path[-1].distance(track.chamber) <= 2
        if near and step.after.race_winners == 1 - seat % 2:
            return True
    return False


def a_card(holds):
    return the_end(lambda end, seat: holds(TWELVE[end.options.arcade], end.arcade_scores[seat % 2]))


DEEDS = {
    "valley": {
        "peekaboo": a_flip_of("stegosaurus", "triceratops", "brachiosaurus"),
        "rumble": a_move("roll", lambda step: step.after.volcano > step.before.volcano),
        "fern_finder": lambda steps, seat: (
            len({step.move["fern"] for step in flips(steps) if step.seat == seat}) >= 4
        ),
        "roar": a_flip_of("t-rex"),
        "stegosaurus": a_rescue_of("stegosaurus"),
        "triceratops": a_rescue_of("triceratops"),
        "brachiosaurus": a_rescue_of("brachiosaurus"),
        "memory": remembered,
        "island": the_end(lambda end, _: not end.movers),
        "lava": the_end(lambda end, _: end.volcano == end.box.volcano_pieces),
        "just_in_time": the_end(lambda end, _: end.volcano == end.box.volcano_pieces - 1),
    },
    "temple": {
        "tiptoes": a_move("stop", lambda step: ran(step) and "monkey" not in step.before.dice),
        "leapfrog": a_move("stop", lambda step: ran(step) > rolled(step)),
        "treasure": lambda steps, seat: any(
            step.before.phase == "rolling" and gained_a_token(step._replace(seat=seat))
            for step in steps
        ),
        "good_chase": the_end(lambda end, seat: end.runners[seat] is None),
        "bounce": bounced,
        "zoom": a_move("boost"),
        "magnet": a_move("steal"),
        "rocket": a_move("stop", lambda step: ran(step) >= 10),
        "monkey_business": a_move(None, lambda step: step.before.phase == "monkey"),
        "last_runner": the_end(lambda end, seat: end.winner == seat),
    },
    "expeditions": {
        "path_builder": lambda steps, seat: (
            sum(step.seat == seat and step.move["do"] == "place" for step in steps) >= 10
        ),
        "idol_grabber": a_move("place", lambda step: step.after.phase == "challenge"),
        "so_close": nearly_there,
        "collector": the_end(
            lambda end, seat: (
                {token.kind for token in end.team_of(seat).tokens} == {"wood", "stone", "gold"}
            )
        ),
        "champion": the_end(lambda end, seat: seat % 2 in end.winning_teams),
    },
    "arcade": {
        "daredevil": lambda steps, seat: (
            a_move("attempt")(steps, seat)
            and (seat == 0 or TWELVE[steps[0].before.options.arcade].shape != "block")
        ),
        "teamwork": a_card(lambda card, score: card.per_team == 2 and score > 0),
        "duellist": a_card(lambda card, score: card.shape == "duel" and score >= 2),
        "hat_trick": a_card(lambda card, score: score == 3),
    },
}


@pytest.mark.parametrize(("pool", "key"), [(pool, key) for pool in DEEDS for key in DEEDS[pool]])
def test_a_sticker_goes_to_each_seat_that_did_its_deed_and_to_no_other(pool, key):
    seen = set()
    for match, steps in games_in(pool):
        seats = range(match.setup.players)
        doers = {seat for seat in seats if DEEDS[pool][key](steps, seat)}
        assert {one.seat for one in stickers_in(match) if one.key == key} == doers
        seen |= {seat in doers for seat in seats}
    assert seen == {True, False}


@pytest.mark.parametrize(
    ("name", "pools"),
    [(VALLEY, ["valley"]), (TEMPLE, ["temple"]), (IDOL, ["expeditions", "arcade"])],
)
def test_each_sticker_has_a_picture_of_its_own_and_its_words(name, pools):
    keys = {key for pool in pools for key in DEEDS[pool]}
    script = f"games/{name.replace('-', '_')}/web/album.js"
    (art,) = call_js(script, "({ stickers }) => stickers", [None])
    entries = BUILT_IN[name].title.catalogue.templates
    assert set(art) == keys
    assert len(set(art.values())) == len(keys)
    assert {key for key in entries if key.startswith("stickers.")} == {
        f"stickers.{key}.{part}" for key in keys for part in ("title", "spoken.try", "spoken.done")
    }


def test_a_challenges_stars_are_its_score_for_each_of_the_team():
    for match, _ in games_in("arcade"):
        seats, scores = range(match.setup.players), match.state.arcade_scores
        assert [stars_in(match, seat) for seat in seats] == [scores[seat % 2] for seat in seats]
        assert {one.key for one in stickers_in(match) if one.stars} <= {match.setup.options.arcade}


def test_a_practice_try_earns_nothing():
    match = contest.arcade("blind-passage", players=2, gentle=True)
    contest.play(match, 0, "practise")
    assert contest.play_try(match)["outcomes"][0]["scored"]
    for seat in (0, 1):
        contest.order(match, "skip", seat=seat)
    assert match.winners is not None
    assert stickers_in(match) == []


def test_bouts_that_the_other_side_never_played_earn_no_stars():
    match = contest.arcade("quick-draw")
    contest.order(match, "skip", seat=1)
    while match.winners is None:
        contest.play_try(match)
    assert (match.state.arcade_scores, stars_in(match, 0)) == ((3, 0), 0)


def test_a_score_in_the_living_room_earns_its_stars():
    match = contest.arcade("whip-swing", challenges="living-room")
    contest.play(match, 0, "report", scores=[2, 0])
    assert [stars_in(match, seat) for seat in (0, 1)] == [2, 0]


@pytest.mark.parametrize(
    ("card", "options", "move"),
    [
        ("real-deck", {"deck": "real"}, {"do": "award", "tokens": [["gold"], []]}),
        (
            "own-",
            {"deck": "real", "own_cards": [{"title": "Hop", "rules": "Hop."}] * 12},
            {"do": "report", "scores": [3, 0]},
        ),
    ],
    ids=["the real deck", "our own cards"],
)
def test_a_card_that_is_not_one_of_the_twelve_is_a_dare_with_no_stars(card, options, move):
    matches = (contest.at_challenge(seed=seed, **options) for seed in range(20))
    match = next(one for one in matches if contest.challenge_of(one)["id"].startswith(card))
    match.play(0, match.read_move(move))
    assert "daredevil" in {one.key for one in stickers_in(match)}
    assert stars_in(match, 0) == 0
