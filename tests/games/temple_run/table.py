"""A Temple Run table that a test can arrange, with dice that fall as it says."""

from narrow_escape import Game
from narrow_escape.core.plain import plain
from narrow_escape.games import new_match
from narrow_escape.games.temple_run.path import Path

M = "monkey"
START, STOP, BOOST, ROLL = ({"do": move} for move in ("start", "stop", "boost", "roll"))


class Table(Game):
    """Eighty plain spaces in tiles of eight, but for `marks`, which maps spaces to marks."""

    def __init__(self, runners=(8, 9), monkey=0, marks=None, **options):
        self.match = new_match("temple-run", players=len(runners), seed=0, options=options)
        super().__init__(self.match)
        self.race = race = self.match.state
        spaces = "".join((marks or {}).get(space, ".") for space in range(80))
        race.path = Path.of([spaces[first : first + 8] for first in range(0, 80, 8)])
        race.runners, race.monkey, race.tile = list(runners), monkey, monkey // 8
        for seat, space in enumerate(runners):
            if space is None:
                race.outs.append((seat, "eaten"))
                race.tokens[seat] = {"resurrect": 0, "boost": 0}

    def __getitem__(self, field):
        return self.view(None)[field]

    def do(self, move, at=None):
        self.play(self["turn"], move, at)

    def throw(self, move, *faces):
        chance = self.match._moment.chance
        chance.follow([self.race.box.die.index(face) for face in faces])
        self.do(move)
        chance.follow(None)

    def start(self, *faces):
        """Any dice that are not given are blank."""
        self.throw(START, *faces, *[0] * (5 - len(faces)))

    def run(self, *faces):
        self.start(*faces)
        self.do(STOP)

    def dawdle(self, *faces):
        self.start(*faces)
        self.advance(self.deadline)

    def roll(self, *faces):
        self.throw(ROLL, *faces, *[0] * (5 - len(faces)))

    def kinds(self):
        return [event["kind"] for event in plain(self.match.events)]
