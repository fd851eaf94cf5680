"""A room as its clients see it, built field by field so that no key's digest can slip out."""

from narrow_escape.core.components import default_components
from narrow_escape.core.errors import SetupError
from narrow_escape.core.kit import Kit
from narrow_escape.core.plain import Plain
from narrow_escape.rooms import lobby
from narrow_escape.rooms.helps import helps_of, room_options
from narrow_escape.rooms.ledger import Ledger
from narrow_escape.rooms.sheet import Player, Sheet
from narrow_escape.rooms.site import Site


def portray(ledger: Ledger, site: Site) -> Plain:
    sheet, kit, match = ledger.sheet, ledger.kit, ledger.match
    return {
        "code": ledger.code,
        "link": f"{site.url}/r/{ledger.code}#{sheet.invite}",
        "invite": sheet.invite,
        "build": site.build,
        "seats": [_player(kit, sheet, player) for player in sheet.seated],
        "sharers": [_player(kit, sheet, one) for one in sheet.players if one.shares is not None],
        "setup": _planned_setup(kit, sheet) if match is None else match.setup,
        "own_components": kit.name in sheet.components,
        "next_order": sheet.coming_order(),
        "youngest": sheet.youngest,
        "locked": sheet.locked,
        "problem": ledger.trouble or (_obstacle(sheet) if match is None else None),
    }


def _player(kit: Kit, sheet: Sheet, player: Player) -> Plain:
    return {
        "id": player.id,
        "name": player.name,
        "character": player.character,
        "age": player.age,
        "bot": player.bot,
        "helps": helps_of(kit, sheet, player),
        "chosen": player.helps,
        "hush": player.hush,
        "open": player.open,
        "held": bool(player.holders),
        "shares": player.shares,
    }


def _planned_setup(kit: Kit, sheet: Sheet) -> Plain:
    return {
        "players": len(sheet.seated),
        "options": room_options(kit, sheet),
        "components": sheet.components.get(kit.name) or default_components(kit.rules),
    }


def _obstacle(sheet: Sheet) -> str | None:
    try:
        lobby.deal(sheet)
    except SetupError as error:
        return str(error)
    return None
