"""The lesson: running, rerolls, the locked monkey and obstacles, and only then the drums."""

from narrow_escape.core.lesson import LEARNER, Act, Beat, Lesson, stacked
from narrow_escape.core.rules import Adjust
from narrow_escape.games.temple_run.box import Face
from narrow_escape.games.temple_run.moves import Reroll, Start, Stop

_RIVAL = 1
_MONKEY: Face = "monkey"
_DIE = (0, 0, 1, 1, 2, _MONKEY)
# The monkey starts close, and no powerup distracts.
_TILES = (
    (".....@..", "........"),
    ("1234....", "........"),
    (".X....X.", "........"),
    ("...X..X.", "........"),
    (".X...X..", "........"),
)


def _dice(*faces: Face) -> tuple[int, ...]:
    return tuple(map(_DIE.index, faces))


def _rival_runs(*faces: Face) -> tuple[Act, ...]:
    return Act(Start(), _dice(*faces), _RIVAL, after=600), Act(Stop(), seat=_RIVAL, after=1200)


_DRUMS = Act(Adjust(LEARNER, "level", "easy")), Act(Adjust(_RIVAL, "level", "hard"))
_RIVAL_IS_TOO_SLOW = Act(Start(), _dice(0, _MONKEY, 1, 0, _MONKEY), _RIVAL), Act()

LESSON = Lesson(
    players=2,
    options={"level": "off"},
    components={"die": _DIE, "tiles": _TILES},
    helps={"landing": True},
    luck=stacked(_TILES[2:], ()),
    turns=(
        (
            Beat("goal"),
            Beat("you"),
            Beat("start", Start(), _dice(1, 0, 1, 0, 1)),
            Beat("count"),
            Beat("reroll", Reroll((1, 3)), _dice(1, 1)),
            Beat("run", Stop(), then=_rival_runs(1, 0, 1, 0, 0)),
        ),
        (
            Beat("start_again", Start(), _dice(1, 0, _MONKEY, 1, 0)),
            Beat("locked"),
            Beat("run_again", Stop(), then=_rival_runs(_MONKEY, 1, 0, _MONKEY, 0)),
        ),
        (
            Beat("start_again", Start(), _dice(1, 0, 0, 0, 1)),
            Beat("obstacle"),
            Beat("dodge", Reroll((2,)), _dice(2)),
            Beat("run_past", Stop(), then=(*_rival_runs(0, _MONKEY, _MONKEY, 1, 0), *_DRUMS)),
        ),
        (
            Beat("drums"),
            Beat("start_drums", Start(), _dice(2, 1, 0, 1, 1)),
            Beat("beat_fuse", Stop()),
            Beat("too_slow", then=_RIVAL_IS_TOO_SLOW),
        ),
    ),
)
