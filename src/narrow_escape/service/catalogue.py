"""The games on offer, as the home page and the lobby need them."""

from typing import get_args

from narrow_escape.core.bots import LEVELS
from narrow_escape.core.boxes import box_components, stored_figures
from narrow_escape.core.kit import Age, Box, Kit
from narrow_escape.core.plain import Plain
from narrow_escape.core.words import with_phrases
from narrow_escape.games import KITS
from narrow_escape.rooms import limits
from narrow_escape.service.assets import Assets


def describe_games(assets: Assets) -> Plain:
    kits = sorted(KITS.values(), key=lambda kit: (kit.ages, kit.name))
    return {
        "games": [with_phrases(_describe(kit, assets)) for kit in kits],
        "levels": LEVELS,
        "ages": get_args(Age),
        "limits": {"name": limits.NAME, "party": limits.PARTY},
    }


def _describe(kit: Kit, assets: Assets) -> Plain:
    return {
        "name": kit.name,
        "title": kit.title,
        "blurb": kit.blurb,
        "marks": kit.marks,
        "ages": kit.ages,
        "minutes": kit.minutes,
        "players": [kit.rules.players[0], kit.rules.players[-1]],
        "web": assets.folder(kit),
        "options": kit.rules.options(),
        "boxes": [_describe_box(kit, box) for box in kit.boxes],
        "settings": kit.settings,
        "helps": kit.helps,
        "pages": kit.pages,
        "teams": kit.teams,
        "starter": kit.starter,
        "options_editor": kit.options_editor,
        "box_editor": kit.box_editor,
        "world": kit.world,
        "music": kit.music,
        "one_off": kit.one_off,
        "coach": kit.coach is not None,
        "lesson": kit.lesson is not None,
        "album": kit.stickers is not None,
    }


def _describe_box(kit: Kit, box: Box) -> Plain:
    figures, cover = stored_figures(kit.rules).get(box.name), f"boxes/{box.name}.svg"
    return {
        "name": box.name,
        "title": box.title,
        "blurb": box.blurb,
        "picture": cover if (kit.web / cover).is_file() else "cover.svg",
        "minutes": figures and figures.minutes,
        "difficulty": figures and figures.difficulty,
        "components": box_components(kit, box.name),
    }
