"""Temple Run: Danger Chase. Roll against the drums, and be the last runner left."""

from pathlib import Path

from narrow_escape.core.kit import Box, Choice, Help, Kit, Page, Setting
from narrow_escape.games.temple_run.bots import make_bot
from narrow_escape.games.temple_run.box import LEVELS
from narrow_escape.games.temple_run.coach import coach
from narrow_escape.games.temple_run.encoding import RaceEncoding
from narrow_escape.games.temple_run.feats import feats
from narrow_escape.games.temple_run.imagine import imagine
from narrow_escape.games.temple_run.lesson import LESSON
from narrow_escape.games.temple_run.rules import TempleRun
from narrow_escape.games.temple_run.stickers import find_stickers
from narrow_escape.games.temple_run.story import narrate
from narrow_escape.games.temple_run.words import words
from narrow_escape.games.temple_run.yardstick import YARDSTICK

_NO_OR_YES = ((False, words("helps.no")), (True, words("helps.yes")))

KIT = Kit(
    rules=TempleRun(),
    title=words("game.title"),
    blurb=words("game.blurb"),
    marks=words("game.marks"),
    ages=6,
    minutes=9,
    web=Path(__file__).parent / "web",
    narrate=narrate,
    imagine=imagine,
    encoding=RaceEncoding,
    make_bot=make_bot,
    coach=coach,
    feats=feats,
    box_editor="editor/editor.js",
    stickers=find_stickers,
    world="world.js",
    music="music.js",
    boxes=tuple(
        Box(name, words(f"boxes.{name}.title"), words(f"boxes.{name}.spoken.blurb"))
        for name in ("quick", "classic", "glacier", "midnight")
    ),
    yardstick=YARDSTICK,
    settings=(
        Setting(
            words("levels.label"),
            (
                Choice(words("levels.easy.label"), {"level": "easy"}, words("levels.easy.note")),
                Choice(
                    words("levels.medium.label"), {"level": "medium"}, words("levels.medium.note")
                ),
                Choice(words("levels.hard.label"), {"level": "hard"}, words("levels.hard.note")),
                Choice(words("levels.off.label"), {"level": "off"}, words("levels.off.note")),
            ),
        ),
    ),
    helps=(
        Help(
            key="level",
            label=words("levels.label"),
            choices=tuple((level, words(f"levels.{level}.label")) for level in LEVELS),
            by_age={"little": "off", "grown-up": "medium"},
            option=True,
            note=words("helps.level.note"),
        ),
        Help(
            key="resurrects",
            label=words("helps.resurrects.label"),
            choices=((1, "1"), (2, "2"), (3, "3"), (5, "5")),
            by_age={"little": 3},
            option=True,
            note=words("helps.resurrects.note"),
        ),
        Help(
            key="landing",
            label=words("helps.landing.label"),
            choices=_NO_OR_YES,
            by_age={"little": True},
            note=words("helps.landing.note"),
        ),
        Help(
            key="coach",
            label=words("helps.coach.label"),
            choices=_NO_OR_YES,
            note=words("helps.coach.note"),
        ),
    ),
    pages=(
        Page(
            path="idol",
            title=words("idol_timer.title"),
            blurb=words("idol_timer.blurb"),
            script="idol-timer.js",
            picture="idol.svg",
        ),
    ),
    starter="rotates",
    lesson=LESSON,
)
