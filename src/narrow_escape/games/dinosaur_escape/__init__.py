"""Dinosaur Escape: find three dinosaurs together before the volcano erupts."""

from pathlib import Path

from narrow_escape.core.kit import Box, Choice, Help, Kit, Setting
from narrow_escape.games.dinosaur_escape.bots import make_bot
from narrow_escape.games.dinosaur_escape.coach import nudge
from narrow_escape.games.dinosaur_escape.encoding import ValleyEncoding
from narrow_escape.games.dinosaur_escape.feats import find_feats
from narrow_escape.games.dinosaur_escape.imagine import imagine
from narrow_escape.games.dinosaur_escape.lesson import LESSON
from narrow_escape.games.dinosaur_escape.rules import DinosaurEscape
from narrow_escape.games.dinosaur_escape.stickers import find_stickers
from narrow_escape.games.dinosaur_escape.story import narrate
from narrow_escape.games.dinosaur_escape.words import words
from narrow_escape.games.dinosaur_escape.yardstick import YARDSTICK

_OFF_OR_ON = ((False, words("helps.off")), (True, words("helps.on")))

KIT = Kit(
    rules=DinosaurEscape(),
    title=words("game.title"),
    blurb=words("game.blurb"),
    marks=words("game.marks"),
    ages=4,
    minutes=6,
    web=Path(__file__).parent / "web",
    narrate=narrate,
    make_bot=make_bot,
    coach=nudge,
    feats=find_feats,
    imagine=imagine,
    stickers=find_stickers,
    encoding=ValleyEncoding,
    box_editor="editor/editor.js",
    world="world.js",
    music="music.js",
    boxes=tuple(
        Box(name, words(f"boxes.{name}.title"), words(f"boxes.{name}.spoken.blurb"))
        for name in ("classic", "beach", "swamp", "snow")
    ),
    yardstick=YARDSTICK,
    settings=(
        Setting(
            words("levels.label"),
            (
                Choice(
                    words("levels.standard.label"),
                    {"level": "standard"},
                    words("levels.standard.note"),
                ),
                Choice(
                    words("levels.beginner.label"),
                    {"level": "beginner"},
                    words("levels.beginner.note"),
                ),
                Choice(words("levels.hard.label"), {"level": "hard"}, words("levels.hard.note")),
            ),
        ),
    ),
    helps=(
        Help(
            key="coach",
            label=words("helps.coach.label"),
            choices=_OFF_OR_ON,
            by_age={"little": True},
            note=words("helps.coach.note"),
        ),
        Help(
            key="guide",
            label=words("helps.guide.label"),
            choices=_OFF_OR_ON,
            by_age={"little": True},
            note=words("helps.guide.note"),
        ),
    ),
    cooperative=True,
    starter="youngest",
    lesson=LESSON,
)
