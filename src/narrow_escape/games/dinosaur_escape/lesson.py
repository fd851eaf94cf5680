"""The lesson: a rescue, the volcano, a dinosaur to remember, and the two rescues that win."""

from narrow_escape.core.lesson import Beat, Lesson, stacked
from narrow_escape.games.dinosaur_escape.box import Face
from narrow_escape.games.dinosaur_escape.moves import Flip, Roll, Walk

_DIE = (1, 2, 2, 3, 4, "volcano")
# Four ferns lie in the forest, then four in the mountains, then four in the canyon.
_UNDER_FERNS = (
    *("rock", "stegosaurus", "bones", "footprints"),
    *("eggs", "lizard", "brachiosaurus", "feather"),
    *("triceratops", "dragonfly", "shell", "t-rex"),
)


def _roll(cue: str, face: Face) -> Beat:
    return Beat(cue, Roll(), luck=(_DIE.index(face),))


def _find(cue: str, token: str) -> Beat:
    return Beat(cue, Flip(_UNDER_FERNS.index(token)))


LESSON = Lesson(
    players=1,
    components={"die": _DIE, "tokens": _UNDER_FERNS},
    luck=stacked(_UNDER_FERNS, _UNDER_FERNS),
    turns=(
        (
            Beat("goal"),
            _roll("roll", 3),
            Beat("hop", Walk("stegosaurus", 1)),
            _find("look", "stegosaurus"),
            Beat("pair"),
        ),
        (_roll("roll_again", "volcano"), Beat("volcano")),
        (
            _roll("roll_again", 4),
            Beat("hop_on", Walk("triceratops", 1)),
            _find("look_again", "brachiosaurus"),
            Beat("remember"),
        ),
        (
            _roll("roll_again", 3),
            Beat("hop_back", Walk("brachiosaurus", -1)),
            _find("recall", "brachiosaurus"),
        ),
        (
            _roll("roll_last", 4),
            Beat("hop_last", Walk("triceratops", 1)),
            _find("look_again", "triceratops"),
        ),
    ),
)
