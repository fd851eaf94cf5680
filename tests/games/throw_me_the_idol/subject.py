from narrow_escape.games.throw_me_the_idol.state import Token
from narrow_escape.testing import Subject
from tests.support import contest

RACE_MOVES = {"ready", "pick", "place", "take_back", "recycle", "restart", "draw"}


def scramble(game, seats, random):
    for team in game.teams:
        track = team.track
        if game.phase in ("ready", "countdown"):
            hidden = random.sample(track.row + track.deck, len(track.row + track.deck))
            track.row, track.deck = hidden[:3], hidden[3:]
        random.shuffle(track.deck)
        if not game.tokens_face_up and not (seats and seats <= set(team.roster.seats)):
            team.tokens = [Token(token.kind, random.randint(1, 6)) for token in team.tokens]
    for pile in game.piles.values():
        random.shuffle(pile)
    contest.scramble(game.contest, seats, random)


def choose(legal, random):
    """Mostly the placements that lead up the table, so that a race takes tens of moves."""
    placements = [move for move in legal if move["do"] == "place"]
    if placements and random.random() < 0.8:
        return max(placements, key=lambda move: 2 * move["y"] - abs(move["x"]))
    return random.choice(legal)


SUBJECT = Subject(
    game="throw-me-the-idol",
    setups=[
        {"players": 2, "options": {"challenges": "living-room"}},
        {"players": 5, "options": {"judge": "at-the-end", "refill": "by-hand"}},
        {"players": 12, "options": {"way": ["shortest", "shorter"] * 6}},
    ],
    scramble=scramble,
    # Any step of a challenge may be its last, after which the tokens are turned over.
    reveals=lambda move: move is None or move["do"] not in RACE_MOVES,
    choose=choose,
    seeds=2,
)
