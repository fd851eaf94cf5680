from narrow_escape.testing import Subject


def scramble(valley, seats, random):
    hidden = [fern for fern in valley.covered if fern != valley.revealed]
    tokens = random.sample([valley.tokens[fern] for fern in hidden], len(hidden))
    for fern, token in zip(hidden, tokens, strict=True):
        valley.tokens[fern] = token


SUBJECT = Subject(
    game="dinosaur-escape",
    setups=[
        {"players": 1},
        {"players": 3, "options": {"level": "beginner"}},
        {"players": 8, "options": {"level": "hard"}},
    ],
    scramble=scramble,
    reveals=lambda move: move["do"] == "flip",
)
