"""All that a game's package needs. These names stay; `docs/adding-a-game.md` explains them."""

from msgspec import Struct

from narrow_escape.core.bots import Bot, Decision, Level, RandomBot, Sight
from narrow_escape.core.errors import IllegalMove, SetupError
from narrow_escape.core.kit import Box, Choice, Feat, Help, Kit, Page, Setting, Sticker, Yardstick
from narrow_escape.core.lesson import Act, Beat, Lesson, stacked
from narrow_escape.core.plain import Misfit, Plain
from narrow_escape.core.rules import Adjust, Event, Moment, Move, Order, Rules, Setup, View
from narrow_escape.core.words import Catalogue

__all__ = [
    "Act",
    "Adjust",
    "Beat",
    "Bot",
    "Box",
    "Catalogue",
    "Choice",
    "Decision",
    "Event",
    "Feat",
    "Help",
    "IllegalMove",
    "Kit",
    "Lesson",
    "Level",
    "Misfit",
    "Moment",
    "Move",
    "Order",
    "Page",
    "Plain",
    "RandomBot",
    "Rules",
    "Setting",
    "Setup",
    "SetupError",
    "Sight",
    "Sticker",
    "Struct",
    "View",
    "Yardstick",
    "stacked",
]
