"""Throw Me the Idol: two teams race to build a path, then dare each other in a challenge."""

from pathlib import Path

from narrow_escape.core.kit import Choice, Help, Kit, Setting
from narrow_escape.games.throw_me_the_idol import challenges
from narrow_escape.games.throw_me_the_idol.bots import Adventurer
from narrow_escape.games.throw_me_the_idol.coach import nudge
from narrow_escape.games.throw_me_the_idol.encoding import RaceEncoding
from narrow_escape.games.throw_me_the_idol.rules import ThrowMeTheIdol
from narrow_escape.games.throw_me_the_idol.state import TEAM_NAMES
from narrow_escape.games.throw_me_the_idol.story import feats, narrate

_RACE_RULES = Setting(
    "Race",
    (
        Choice(
            "Helped",
            {"judge": "as-you-go", "refill": "auto"},
            "A wrong card bounces back, and the row refills itself.",
        ),
        Choice(
            "Box rules",
            {"judge": "at-the-end", "refill": "by-hand"},
            "Refill the row yourselves. A wrong card loses the race.",
        ),
    ),
)
_HELPS = (
    Help(
        key="way",
        label="Way to the idol",
        choices=(("full", "Full"), ("shorter", "Shorter"), ("shortest", "Shortest")),
        by_age={"little": "shortest", "kid": "shorter"},
        option=True,
        note="The chamber is nearer when this player is the Explorer.",
    ),
    Help(
        key="matches",
        label="Show matches",
        choices=((False, "Off"), (True, "On")),
        by_age={"little": True},
        note="Places where a card fits glow, and the card turns itself to fit.",
    ),
    Help(
        key="coach",
        label="Coach",
        choices=((False, "Off"), (True, "On")),
        note="A button that names a card and a symbol to look for.",
    ),
)

KIT = Kit(
    rules=ThrowMeTheIdol(),
    title="Throw Me the Idol!",
    blurb="Two teams race through the temple, then dare each other for gold.",
    marks="Indiana Jones is a trademark of Lucasfilm.",
    ages=7,
    minutes=20,
    web=Path(__file__).parent / "web",
    narrate=narrate,
    make_bot=Adventurer,
    coach=nudge,
    encoding=RaceEncoding,
    feats=feats,
    settings=(_RACE_RULES, *challenges.SETTINGS),
    helps=(*_HELPS, *challenges.HELPS),
    pages=challenges.PAGES,
    teams=TEAM_NAMES,
    options_editor=challenges.EDITOR,
)
