from narrow_escape.testing import Subject


def choose(legal, random):
    """A uniform choice nearly always rerolls, and so hardly ever gets along the path."""
    stop = {"do": "stop"}
    return stop if stop in legal and random.random() < 0.5 else random.choice(legal)


SUBJECT = Subject(
    game="temple-run",
    setups=[
        {"players": 2},
        {"players": 4, "options": {"level": ["off", "easy", "medium", "hard"]}},
        {"players": 6, "options": {"level": "hard", "resurrects": [0, 1, 2, 3, 1, 1]}},
    ],
    scramble=lambda race, seats, random: None,  # The game has no secrets.
    choose=choose,
)
