"""An information-set tree search that plays Dinosaur Escape and Temple Run, and knows neither.

cd examples
narrow-escape simulate temple-run --bots tree_search:TreeSearch,random --games 4
"""

from math import log, sqrt
from random import Random

from narrow_escape import Decision, Game, Sight
from narrow_escape.lab import imagine

EXPLORATION = 0.7


class Node:
    """A decision, known only by the moves and the views that led to it."""

    def __init__(self, moves: int) -> None:
        self.tries = [0] * moves
        self.wins = [0] * moves
        self.children: dict[tuple[int, str], Node] = {}

    def choose(self, random: Random) -> int:
        """Each move once, and then the one whose upper confidence bound is highest."""
        if untried := [move for move, tries in enumerate(self.tries) if not tries]:
            return random.choice(untried)
        doubt = log(sum(self.tries))
        bounds = [
            wins / tries + EXPLORATION * sqrt(doubt / tries)
            for wins, tries in zip(self.wins, self.tries, strict=True)
        ]
        return bounds.index(max(bounds))


class TreeSearch:
    def __init__(self, simulations: int = 100, seed: int = 0) -> None:
        self.simulations = simulations
        self.random = Random(seed)

    def decide(self, sight: Sight) -> Decision | None:
        if not sight.legal:
            return None
        root = Node(len(sight.legal))
        for _ in range(self.simulations if len(sight.legal) > 1 else 0):
            # New secrets and new dice each time, so that only what is good on average stands out.
            self.simulate(root, imagine(sight, self.random.getrandbits(64)))
        moves = self.random.sample(range(len(sight.legal)), len(sight.legal))
        return Decision(sight.legal[max(moves, key=root.wins.__getitem__)])

    def simulate(self, node: Node, game: Game) -> None:
        """Follow the tree to a move that it has not tried, play on at random, and count the win."""
        path = []
        while True:
            seat, move = game.to_act[0], node.choose(self.random)
            path.append((node, move, seat))
            game.play(seat, game.legal_moves(seat)[move])
            if game.winners is not None or not node.tries[move]:
                break
            seen = (move, str(game.view(None)))
            if seen not in node.children:
                node.children[seen] = Node(len(game.legal_moves(game.to_act[0])))
            node = node.children[seen]
        while (winners := game.winners) is None:
            seat = game.to_act[0]
            game.play(seat, self.random.choice(game.legal_moves(seat)))
        for node, move, seat in path:
            node.tries[move] += 1
            node.wins[move] += seat in winners
