"""Temple Run: Danger Chase. Roll against the drums, and be the last runner left."""

from pathlib import Path

from narrow_escape.core.kit import Choice, Help, Kit, Page, Setting
from narrow_escape.games.temple_run.bots import make_bot
from narrow_escape.games.temple_run.coach import coach
from narrow_escape.games.temple_run.encoding import RaceEncoding
from narrow_escape.games.temple_run.feats import feats
from narrow_escape.games.temple_run.rules import TempleRun
from narrow_escape.games.temple_run.story import narrate

KIT = Kit(
    rules=TempleRun(),
    title="Temple Run: Danger Chase",
    blurb="Roll against the drums, dodge the traps and outrun the demon monkey.",
    marks="Temple Run is a trademark of Imangi Studios.",
    ages=6,
    minutes=10,
    web=Path(__file__).parent / "web",
    narrate=narrate,
    encoding=RaceEncoding,
    make_bot=make_bot,
    coach=coach,
    feats=feats,
    settings=(
        Setting(
            "Idol timer",
            (
                Choice("Easy", {"level": "easy"}, "Time to think, at first."),
                Choice("Medium", {"level": "medium"}, "Count quickly."),
                Choice("Hard", {"level": "hard"}, "Trust your gut."),
                Choice("No timer", {"level": "off"}, "Take as long as you like. A house rule."),
            ),
        ),
    ),
    helps=(
        Help(
            key="level",
            label="Idol timer",
            choices=(("easy", "Easy"), ("medium", "Medium"), ("hard", "Hard"), ("off", "No timer")),
            by_age={"little": "off", "grown-up": "medium"},
            option=True,
            note="How long a turn may take. Playing with no timer is a house rule.",
        ),
        Help(
            key="resurrects",
            label="Resurrects",
            choices=((1, "1"), (2, "2"), (3, "3"), (5, "5")),
            by_age={"little": 3},
            option=True,
            note="Each one saves you from an obstacle. More than one is a house rule.",
        ),
        Help(
            key="landing",
            label="Show where I land",
            choices=((False, "No"), (True, "Yes")),
            by_age={"little": True},
            note="Marks the space that the dice lead to.",
        ),
        Help(
            key="coach",
            label="Coach",
            choices=((False, "No"), (True, "Yes")),
            note="Shows the odds of the throw that you are about to make.",
        ),
    ),
    pages=(
        Page(
            path="idol",
            title="The idol timer",
            blurb="Own the Temple Run box? This stands in for its electronic idol.",
            script="stand-in.js",
            picture="idol.svg",
        ),
    ),
    starter="rotates",
)
