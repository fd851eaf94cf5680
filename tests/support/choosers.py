"""Quick ways to the end of each game. Each gives a seat's move, or `None` to let it wait."""

from random import Random

from tests.support.idol import best_move


def at_random(view, seat, moves):
    return Random(view["now"]).choice(moves) if moves else None


def without_rerolls(view, seat, moves):
    return next((move for move in moves if move["do"] not in ("reroll", "boost")), None)


def team_zero_wins(view, seat, moves):
    if view["phase"] == "race":
        return best_move(view, 0) if seat == view["teams"][0]["explorer"] else None
    if reports := [move for move in moves if move["do"] == "report"]:
        return max(reports, key=lambda report: report["scores"][0] - report["scores"][1])
    return {"do": "ready"} if {"do": "ready"} in moves else None
