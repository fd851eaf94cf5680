"""Changes to who is in a room and where they sit. Each works on a draft of the sheet."""

import unicodedata

from msgspec import UNSET

from narrow_escape.rooms import limits
from narrow_escape.rooms.errors import Refusal
from narrow_escape.rooms.helps import choose_helps, set_age
from narrow_escape.rooms.messages import Profile, ProfileRequest
from narrow_escape.rooms.sheet import Player, Sheet


def check_name(name: str) -> str:
    if len(name) > limits.NAME:
        raise Refusal(f"a name may have {limits.NAME} characters at most", "limit")
    if any(unicodedata.category(letter) in ("Cc", "Zl", "Zp") for letter in name):
        raise Refusal("a name is one line, with no control characters")
    return name


def add(sheet: Sheet, profile: Profile | ProfileRequest, holders: list[str]) -> Player:
    if len(sheet.players) >= limits.PARTY:
        raise Refusal(f"a room holds {limits.PARTY} players at most", "limit")
    player = Player(sheet.next_id, holders=holders)
    sheet.next_id += 1
    sheet.players.append(player)
    describe(player, profile)
    return player


def describe(player: Player, profile: Profile | ProfileRequest) -> None:
    if profile.name is not UNSET:
        player.name = check_name(profile.name)
    if profile.character is not UNSET:
        player.character = profile.character
    if profile.bot is not UNSET:
        player.bot = profile.bot
    if profile.age is not UNSET:
        set_age(player, profile.age)
    if profile.helps is not UNSET:
        choose_helps(player, profile.helps)


def share(sheet: Sheet, player: Player, owner_id: int | None) -> None:
    """Sit a player, and whoever sat with them, at another's seat; or with `None` at their own."""
    if owner_id is not None:
        owner = sheet.player(owner_id)
        if owner is player or owner.shares is not None:
            raise Refusal("share with someone else, who has a seat of their own")
        for other in sheet.players:
            if other.shares == player.id:
                other.shares = owner_id
    player.shares = owner_id


def hand_over(sheet: Sheet, player: Player, holders: list[str]) -> None:
    """Whoever held the player holds it no longer."""
    remember(sheet.retired, player.holders)
    player.holders, player.open = holders, False


def remove(sheet: Sheet, player: Player, in_play: bool) -> None:
    """Someone who shared the seat inherits it. Otherwise a game in play keeps it, for a bot."""
    sheet.guests = [guest for guest in sheet.guests if guest not in player.holders]
    hand_over(sheet, player, [])
    if sheet.youngest == player.id:
        sheet.youngest = None
    heir = next((other for other in sheet.players if other.shares == player.id), None)
    if heir is not None:
        heir.shares = None
        sheet.players.remove(heir)
        sheet.players.insert(sheet.players.index(player), heir)
        share(sheet, player, heir.id)
        sheet.next_order = [heir.id if one == player.id else one for one in sheet.next_order]
    if in_play and player.shares is None:
        player.left, player.bot = True, player.bot or "normal"
    else:
        sheet.players.remove(player)


def reorder(sheet: Sheet, ids: list[int]) -> None:
    """A game that has started keeps its seats, so then the order is for the next one."""
    if sorted(ids) != sorted(player.id for player in sheet.seated):
        raise Refusal("the players have changed: list each seated player once", "stale")
    if not sheet.lobby:
        sheet.next_order = ids
        return
    sharers = [player for player in sheet.players if player.shares is not None]
    sheet.players = [*map(sheet.player, ids), *sharers]


def seat_first(sheet: Sheet, seat: int) -> None:
    """Turn the table, so that everyone keeps their neighbours."""
    ids = [player.id for player in sheet.seated]
    reorder(sheet, ids[seat:] + ids[:seat])


def remember(digests: list[str], more: list[str]) -> None:
    digests += [digest for digest in more if digest not in digests]
    del digests[: -limits.REMEMBERED_DEVICES]
