"""The lesson: a short race, with a match, a card to turn, a rival, and the idol."""

from narrow_escape.core.lesson import Act, Beat, Lesson, stacked
from narrow_escape.games.throw_me_the_idol.moves import Ready
from narrow_escape.games.throw_me_the_idol.race.moves import Place

_RIVAL = 1


def _deck(*from_the_top: int) -> tuple[int, ...]:
    cards = range(11)
    return stacked(cards, [*(one for one in cards if one not in from_the_top), *from_the_top[::-1]])


def _rival_lays(card: int, x: int, y: int, turn: int) -> tuple[Act]:
    return (Act(Place(card, x, y, turn), seat=_RIVAL, after=900),)


LESSON = Lesson(
    players=2,
    components={"chamber": {"x": [-1, 2], "y": [6, 9]}, "table": {"x": [-4, 5], "y": [-2, 9]}},
    luck=(*_deck(2, 0, 1, 9, 6, 3), *_deck(5, 4, 8, 2)),
    turns=(
        (
            Beat("goal"),
            Beat("doorways"),
            Beat("ready", Ready(), then=(Act(Ready(), seat=_RIVAL, after=400), Act())),
            Beat("idol"),
            Beat("match", Place(1, 1, 1, 0)),
        ),
        (Beat("turn", Place(9, 1, 2, 1), then=_rival_lays(4, 1, 1, 0)), Beat("rival")),
        (Beat("match_again", Place(6, 1, 4, 0), then=_rival_lays(8, 1, 2, 1)),),
        (Beat("reach", Place(3, 1, 5, 1)),),
    ),
)
