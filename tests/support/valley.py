"""Games of Dinosaur Escape with the tokens laid out in a known order and the die loaded."""

from narrow_escape.core.bots import Lookout
from narrow_escape.core.plain import plain
from narrow_escape.core.record import Step
from narrow_escape.games import new_match

# Ferns 0 to 3 lie in the forest, 4 to 7 in the mountains, and 8 to 11 in the canyon.
TOKENS = [
    *("stegosaurus", "rock", "bones", "t-rex"),
    *("triceratops", "footprints", "eggs", "lizard"),
    *("brachiosaurus", "feather", "dragonfly", "shell"),
]
STEGOSAURUS, ROCK, BONES, T_REX, TRICERATOPS, BRACHIOSAURUS = 0, 1, 2, 3, 4, 8


class Staged:
    def __init__(self, players=2, level="standard", tokens=TOKENS):
        self.match = new_match("dinosaur-escape", players=players, seed=1, options={"level": level})
        self.match.state.tokens = list(tokens)

    @property
    def view(self):
        return plain(self.match.view())

    @property
    def legal(self):
        return self.sight().legal

    def sight(self, seat=None, people=(), live=()):
        seat = self.view["turn"] if seat is None else seat
        return Lookout(self.match).sight(seat, frozenset(people), live)

    def play(self, **move):
        self.match.play(self.view["turn"], self.match.read_move(move), None)
        return self

    def roll(self, face):
        outcome = self.match.state.faces.index(face)
        self.match.redo(Step(0, seat=self.view["turn"], move={"do": "roll"}, chance=(outcome,)))
        return self

    def walk(self, dinosaur, spaces):
        """Roll, and walk that many spaces: backwards, for a negative number."""
        self.roll(abs(spaces))
        return self.play(do="move", dinosaur=dinosaur, direction=1 if spaces > 0 else -1)

    def flip(self, fern):
        return self.play(do="flip", fern=fern)

    def regroup(self, **spaces):
        return self.play(do="regroup", spaces=spaces)

    def rescue_two(self):
        """Leaves the brachiosaurus, two spaces short of the canyon."""
        return (
            self.walk("stegosaurus", 2).flip(STEGOSAURUS).walk("triceratops", 2).flip(TRICERATOPS)
        )
