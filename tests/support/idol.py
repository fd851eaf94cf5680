"""Playing Throw Me the Idol up to a given point, through the public interface."""

from narrow_escape import new_game
from narrow_escape.core.plain import plain
from narrow_escape.games.throw_me_the_idol.race.advice import position

NAME = "throw-me-the-idol"


def idol(players=2, seed=1, components=None, **options):
    options = {"challenges": "living-room"} | options
    return new_game(NAME, players=players, seed=seed, options=options, components=components)


def team(game, number=0):
    return game.view(None)["teams"][number]


def start_race(game):
    for number in (0, 1):
        game.play(team(game, number)["explorer"], {"do": "ready"})
    game.advance(game.deadline)
    return game


def best_move(view, number):
    """What a good Explorer does next. Equal matches take turns, so that no race goes in circles."""
    side = position(view, number)
    if view["teams"][number]["deck"] and len(side.row) < 3:
        return {"do": "draw"}
    matches = side.matches()
    if not matches:
        return {"do": "restart" if side.row else "recycle"}
    nearest = matches[0].distance(side.chamber)
    best = [spot for spot in matches if spot.distance(side.chamber) == nearest]
    return {"do": "place"} | plain(best[view["now"] % len(best)])


def explore(game, number=0):
    game.play(team(game, number)["explorer"], best_move(game.view(None), number), game.now + 1)


def is_winning(view, number):
    side = position(view, number)
    return any(spot.distance(side.chamber) == 0 for spot in side.matches())


def race_until(game, holds, number=0):
    """Races until `holds(view)`; returns whether that came about before the race's end."""
    while (view := game.view(None))["phase"] == "race":
        if holds(view):
            return True
        explore(game, number)
    return False


def win_race(game, number=0):
    if game.view(None)["phase"] == "ready":
        start_race(game)
    race_until(game, lambda view: False, number)
    return game


def swap_to(game, shape):
    while game.view(None)["challenge"]["shape"] != shape:
        game.play(0, {"do": "swap"})
    return game


def report(game, scores, shape="ladder"):
    swap_to(game, shape).play(0, {"do": "report", "scores": scores})


def play_round(game, winner=0, scores=(0, 0)):
    report(win_race(game, winner), list(scores))
