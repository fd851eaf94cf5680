"""Dinosaur Escape: find three dinosaurs together before the volcano erupts."""

from pathlib import Path

from narrow_escape.core.kit import Choice, Kit, Setting
from narrow_escape.games.dinosaur_escape.encoding import ValleyEncoding
from narrow_escape.games.dinosaur_escape.rules import DinosaurEscape
from narrow_escape.games.dinosaur_escape.story import narrate

KIT = Kit(
    rules=DinosaurEscape(),
    title="Dinosaur Escape",
    blurb="Find three lost dinosaurs together, before the volcano erupts.",
    ages=4,
    minutes=10,
    web=Path(__file__).parent / "web",
    narrate=narrate,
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
    starter="youngest",
)
