"""Dinosaur Escape: find three dinosaurs together before the volcano erupts."""

from pathlib import Path

from narrow_escape.core.kit import Choice, Help, Kit, Setting
from narrow_escape.games.dinosaur_escape.bots import make_bot
from narrow_escape.games.dinosaur_escape.coach import nudge
from narrow_escape.games.dinosaur_escape.encoding import ValleyEncoding
from narrow_escape.games.dinosaur_escape.feats import find_feats
from narrow_escape.games.dinosaur_escape.rules import DinosaurEscape
from narrow_escape.games.dinosaur_escape.story import narrate

KIT = Kit(
    rules=DinosaurEscape(),
    title="Dinosaur Escape",
    blurb="Find three lost dinosaurs together, before the volcano erupts.",
    marks="Dinosaur Escape is a trademark of Peaceable Kingdom.",
    ages=4,
    minutes=10,
    web=Path(__file__).parent / "web",
    narrate=narrate,
    make_bot=make_bot,
    coach=nudge,
    feats=find_feats,
    encoding=ValleyEncoding,
    settings=(
        Setting(
            "Level",
            (
                Choice("Standard", {"level": "standard"}, "Remember what is under the ferns."),
                Choice("Beginner", {"level": "beginner"}, "Flipped ferns stay face up."),
                Choice("Hard", {"level": "hard"}, "The die has more volcanoes. A house rule."),
            ),
        ),
    ),
    helps=(
        Help(
            key="coach",
            label="Coach",
            choices=((False, "Off"), (True, "On")),
            by_age={"little": True},
            note="A flying friend gives a nudge when tapped. It never tells what a fern hides.",
        ),
        Help(
            key="guide",
            label="Guiding hand",
            choices=((False, "Off"), (True, "On")),
            by_age={"little": True},
            note="After a quiet while, the next step is said again and a hand shows what to tap.",
        ),
    ),
    starter="youngest",
)
