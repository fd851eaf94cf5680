"""One seeded random game, which each check of the suite plays again."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from random import Random

from narrow_escape.core.game import Game
from narrow_escape.core.match import Match
from narrow_escape.core.plain import Plain
from narrow_escape.games import new_match
from narrow_escape.testing.subject import Subject

MAX_STEPS = 20_000
POINTS = 25
"""How many points of each game get the checks that need a copy of it."""

Action = tuple[int, Plain] | None
"""A seat and its move, or `None` to let a deadline pass."""


def take(game: Game, action: Action) -> None:
    if action is not None:
        game.play(*action)
    else:
        assert game.deadline is not None, "nobody can move, and no deadline is coming"
        game.advance(game.deadline)


@dataclass(frozen=True)
class Case:
    subject: Subject
    index: int
    seed: int

    @staticmethod
    @cache
    def all_of(subject: Subject) -> list["Case"]:
        """The same objects for every check, so that each script is worked out once."""
        indices, seeds = range(len(subject.setups)), range(subject.seeds)
        return [Case(subject, index, seed) for index in indices for seed in seeds]

    def __str__(self) -> str:
        return f"{self.subject.game}-setup{self.index}-seed{self.seed}"

    @property
    def setup(self) -> Plain:
        return self.subject.setups[self.index]

    def start(self) -> Match:
        return new_match(self.subject.game, seed=self.seed, **self.setup)

    @cached_property
    def script(self) -> list[Action]:
        """The actions of the whole game."""
        game, random = Game(self.start()), Random(str((self.subject.game, self.index, self.seed)))
        actions: list[Action] = []
        while game.winners is None:
            assert len(actions) < MAX_STEPS, "the game does not end"
            if not game.to_act or (game.deadline is not None and random.random() < 0.05):
                actions.append(None)
            else:
                seat = random.choice(game.to_act)
                actions.append((seat, self.subject.choose(game.legal_moves(seat), random)))
            take(game, actions[-1])
        return actions

    def points(self) -> Iterator[tuple[Match, list[Action]]]:
        """The match at several points, with the actions that are still to come."""
        match, actions = self.start(), self.script
        chosen = set(Random(0).sample(range(len(actions)), min(POINTS, len(actions))))
        for done, action in enumerate(actions):
            if done == 0 or done in chosen:
                yield match, actions[done:]
            take(Game(match), action)
        yield match, []
