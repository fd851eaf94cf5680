"""Choosing a game and laying it out for the party. Each change works on a draft of the sheet."""

from narrow_escape.core.errors import SetupError
from narrow_escape.core.kit import Kit
from narrow_escape.core.match import Match
from narrow_escape.core.plain import Plain
from narrow_escape.core.rules import AnySetup
from narrow_escape.core.setup import check_seed, make_setup
from narrow_escape.games import find_kit
from narrow_escape.rooms import limits, party
from narrow_escape.rooms.errors import Refusal
from narrow_escape.rooms.helps import game_options
from narrow_escape.rooms.keys import digest, new_invite, new_key
from narrow_escape.rooms.messages import NewRoom, Profile
from narrow_escape.rooms.sheet import Sheet


def new_sheet(wish: NewRoom) -> tuple[Sheet, str, list[str]]:
    """A room in its lobby, with the host's key and each seat's."""
    kit = find_kit(wish.game)
    profiles = wish.seats or []
    if wish.players is not None:
        make_setup(kit.rules, wish.players)
        if wish.seats is not None and len(wish.seats) != wish.players:
            raise SetupError(f"players is {wish.players}, but seats lists {len(wish.seats)}")
        profiles = profiles or [Profile()] * wish.players
    host_key = new_key()
    sheet = Sheet(digest(host_key), new_invite(), kit.name)
    keys = []
    for profile in profiles:
        keys.append(new_key())
        player = party.add(sheet, profile, [digest(keys[-1])])
        if wish.device is not None and player.bot is None:
            player.holders.append(digest(wish.device))
    set_options(sheet, wish.options or {})
    set_components(sheet, wish.components)
    if wish.players is not None:
        deal(sheet)
    return sheet, host_key, keys


def check_open(sheet: Sheet) -> None:
    if not sheet.lobby:
        raise Refusal("the game has started: that must wait for the next one")


def set_options(sheet: Sheet, options: Plain) -> None:
    rules = find_kit(sheet.game).rules
    make_setup(rules, rules.players[0], options)
    sheet.options[sheet.game] = options


def set_components(sheet: Sheet, components: Plain | None) -> None:
    if components is None:
        sheet.components.pop(sheet.game, None)
    else:
        rules = find_kit(sheet.game).rules
        make_setup(rules, rules.players[0], None, components)
        sheet.components[sheet.game] = components


def move_on(sheet: Sheet, kit: Kit) -> None:
    """Leave the current game, finished or not, for the lobby of another."""
    if not sheet.lobby:
        if sheet.number >= limits.GAMES:
            raise Refusal(f"a room holds {limits.GAMES} games at most: make a new one", "limit")
        sheet.number += 1
    sheet.lobby, sheet.paused, sheet.game = True, False, kit.name
    for player in [player for player in sheet.players if player.left]:
        party.remove(sheet, player, in_play=False)
    if sheet.next_order:
        party.reorder(sheet, sheet.coming_order())
        sheet.next_order = []


def arrange(sheet: Sheet) -> None:
    """Seat first whoever the game says should start."""
    starter, seated = find_kit(sheet.game).starter, [player.id for player in sheet.seated]
    if starter == "youngest" and sheet.youngest is not None:
        party.seat_first(sheet, sheet.seat_of(sheet.player(sheet.youngest)))
    elif starter == "rotates" and sheet.starters.get(sheet.game) in seated:
        party.seat_first(sheet, seated.index(sheet.starters[sheet.game]) + 1)


def spread_out(sheet: Sheet) -> None:
    """Give everyone a seat of their own again, if the game has enough."""
    if len(sheet.players) in find_kit(sheet.game).rules.players:
        for player in sheet.players:
            player.shares = None


def deal(sheet: Sheet) -> Match:
    """A new game for those who are seated, or a `SetupError` that says what stands in the way."""
    kit = find_kit(sheet.game)
    return Match(kit.rules, _setup(kit, sheet), check_seed(None))


def begin(sheet: Sheet, match: Match) -> None:
    sheet.lobby, sheet.now, sheet.undos = False, 0, 0
    sheet.starters[match.rules.name] = sheet.seated[0].id


def _setup(kit: Kit, sheet: Sheet) -> AnySetup:
    seats, allowed = len(sheet.seated), kit.rules.players
    if seats < allowed[0]:
        need = "a player" if allowed[0] == 1 else f"{allowed[0]} players"
        raise SetupError(f"{kit.title} needs {need}: add someone, or a bot")
    if seats > allowed[-1]:
        raise SetupError(f"{kit.title} has {allowed[-1]} seats at most: let some players share")
    return make_setup(kit.rules, seats, game_options(kit, sheet), sheet.components.get(kit.name))
