"""Pig: roll for apples as long as you dare, and keep them before you roll the mud."""

from pathlib import Path

from narrow_escape.authoring import Choice, Kit, Setting
from narrow_escape_pig.bots import make_bot
from narrow_escape_pig.feats import find_feats
from narrow_escape_pig.rules import Pig
from narrow_escape_pig.story import narrate
from narrow_escape_pig.words import words

KIT = Kit(
    rules=Pig(),
    title=words("kit.title"),
    blurb=words("kit.blurb"),
    ages=5,
    minutes=10,
    web=Path(__file__).parent / "web",
    narrate=narrate,
    make_bot=make_bot,
    feats=find_feats,
    settings=(
        Setting(
            words("kit.goal"),
            tuple(
                Choice(words("kit.apples", count=goal), {"goal": goal}) for goal in (100, 50, 25)
            ),
        ),
    ),
    starter="youngest",
)
