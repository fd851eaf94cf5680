"""Throw Me the Idol: two teams race to build a path, then dare each other in a challenge."""

from pathlib import Path

from narrow_escape.core.kit import Box, Choice, Help, Kit, Setting
from narrow_escape.games.throw_me_the_idol import challenges
from narrow_escape.games.throw_me_the_idol.bots import Adventurer
from narrow_escape.games.throw_me_the_idol.coach import nudge
from narrow_escape.games.throw_me_the_idol.encoding import RaceEncoding
from narrow_escape.games.throw_me_the_idol.feats import feats
from narrow_escape.games.throw_me_the_idol.imagine import imagine
from narrow_escape.games.throw_me_the_idol.lesson import LESSON
from narrow_escape.games.throw_me_the_idol.rules import ThrowMeTheIdol
from narrow_escape.games.throw_me_the_idol.state import TEAM_NAMES
from narrow_escape.games.throw_me_the_idol.stickers import find_stickers
from narrow_escape.games.throw_me_the_idol.story import narrate
from narrow_escape.games.throw_me_the_idol.words import words
from narrow_escape.games.throw_me_the_idol.yardstick import YARDSTICK

_RACE_RULES = Setting(
    words("settings.race.label"),
    (
        Choice(
            words("settings.race.helped.label"),
            {"judge": "as-you-go", "refill": "auto"},
            words("settings.race.helped.note"),
        ),
        Choice(
            words("settings.race.box.label"),
            {"judge": "at-the-end", "refill": "by-hand"},
            words("settings.race.box.note"),
        ),
    ),
)
_OFF_ON = ((False, words("helps.off")), (True, words("helps.on")))
_HELPS = (
    Help(
        key="way",
        label=words("helps.way.label"),
        choices=(
            ("full", words("helps.way.full")),
            ("shorter", words("helps.way.shorter")),
            ("shortest", words("helps.way.shortest")),
        ),
        by_age={"little": "shortest", "kid": "shorter"},
        option=True,
        note=words("helps.way.note"),
    ),
    Help(
        key="matches",
        label=words("helps.matches.label"),
        choices=_OFF_ON,
        by_age={"little": True},
        note=words("helps.matches.note"),
    ),
    Help(
        key="coach",
        label=words("helps.coach.label"),
        choices=_OFF_ON,
        note=words("helps.coach.note"),
    ),
)

KIT = Kit(
    rules=ThrowMeTheIdol(),
    title=words("game.title"),
    blurb=words("game.blurb"),
    marks=words("game.marks"),
    ages=7,
    minutes=6,
    web=Path(__file__).parent / "web",
    narrate=narrate,
    make_bot=Adventurer,
    coach=nudge,
    imagine=imagine,
    encoding=RaceEncoding,
    feats=feats,
    box_editor="editor/editor.js",
    stickers=find_stickers,
    world="world.js",
    music="music.js",
    boxes=tuple(
        Box(name, words(f"boxes.{name}.title"), words(f"boxes.{name}.spoken.blurb"))
        for name in ("classic", "desert", "cavern", "sunken")
    ),
    yardstick=YARDSTICK,
    settings=(_RACE_RULES, *challenges.SETTINGS),
    helps=(*_HELPS, *challenges.HELPS),
    pages=challenges.PAGES,
    teams=TEAM_NAMES,
    options_editor=challenges.EDITOR,
    one_off="arcade",
    lesson=LESSON,
)
