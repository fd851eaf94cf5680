"""Adding, describing, handing over and removing players."""

import unicodedata

from msgspec import UNSET

from narrow_escape.core.bots import Level
from narrow_escape.core.words import shell_words
from narrow_escape.rooms import limits
from narrow_escape.rooms.errors import Refusal
from narrow_escape.rooms.model.data import Player, RoomData
from narrow_escape.rooms.model.helps import choose_helps, set_age
from narrow_escape.rooms.model.seats import share
from narrow_escape.rooms.protocol.incoming import Profile, ProfileRequest

Description = Profile | ProfileRequest


def check_name(name: str) -> str:
    name = name.strip()
    if len(name) > limits.NAME:
        raise Refusal(shell_words("host.players.name_too_long", most=limits.NAME), "limit")
    if any(unicodedata.category(letter) in ("Cc", "Zl", "Zp") for letter in name):
        raise Refusal(shell_words("host.players.name_one_line"))
    return name


def add(data: RoomData, profile: Description, holders: list[str], wait: bool = False) -> Player:
    if len(data.players) + len(data.waiting) >= limits.PARTY:
        raise Refusal(shell_words("host.limits.players", most=limits.PARTY), "limit")
    player = Player(data.next_id, holders=holders, bot=profile.bot or None)
    data.next_id += 1
    (data.waiting if wait else data.players).append(player)
    describe(player, profile)
    return player


def describe(player: Player, profile: Description) -> None:
    if profile.person is not UNSET:
        player.person = profile.person
    if profile.name is not UNSET:
        player.name = check_name(profile.name)
    if profile.character is not UNSET:
        player.character = profile.character
    if profile.bot is not UNSET:
        set_bot(player, profile.bot)
    if profile.age is not UNSET:
        set_age(player, profile.age)
    if profile.helps is not UNSET:
        choose_helps(player, profile.helps)


def set_bot(player: Player, level: Level | None) -> None:
    player.stand_in = level is not None and not player.is_bot
    player.bot, player.suit, player.outside = level, False, False
    player.left = player.left and level is not None


def suit_bots(data: RoomData) -> None:
    with_a_child = any(one.age in ("little", "kid") and not one.is_bot for one in data.players)
    for player in data.players:
        if player.suit:
            player.bot = "easy" if with_a_child else "normal"


def hand_over(data: RoomData, player: Player, holders: list[str]) -> None:
    """Whoever held the player holds it no longer."""
    remember(data.retired, player.holders)
    player.holders = holders
    data.covers.pop(player.id, None)
    end_offer(player)


def move_to_device(data: RoomData, player: Player, device: str) -> None:
    # Whoever gives up a seat may still watch, even if the room is locked.
    remember(data.guests, player.holders)
    hand_over(data, player, [device])
    set_bot(player, None)


def replace(data: RoomData, player: Player) -> Player:
    """Seat someone else in a player's place. With an id of their own, they inherit no deeds."""
    newcomer = Player(
        data.next_id, character=player.character, holders=player.holders, shares=player.shares
    )
    data.next_id += 1
    data.players[data.players.index(player)] = newcomer
    for other in data.players:
        if other.shares == player.id:
            other.shares = newcomer.id
    data.next_order = [newcomer.id if one == player.id else one for one in data.next_order]
    data.starters = {
        game: newcomer.id if one == player.id else one for game, one in data.starters.items()
    }
    if data.youngest == player.id:
        data.youngest = None
    return newcomer


def end_offer(player: Player) -> None:
    player.open, player.offered_by = False, None


def remove(data: RoomData, player: Player, in_play: bool) -> None:
    """Someone who shared the seat inherits it. Otherwise a game in play keeps it, for a bot."""
    data.guests = [guest for guest in data.guests if guest not in player.holders]
    hand_over(data, player, [])
    if data.youngest == player.id:
        data.youngest = None
    heir = next((other for other in data.players if other.shares == player.id), None)
    if heir is not None:
        heir.shares = None
        data.players.remove(heir)
        data.players.insert(data.players.index(player), heir)
        share(data, player, heir.id)
        data.next_order = [heir.id if one == player.id else one for one in data.next_order]
    if in_play and player.shares is None:
        set_bot(player, player.bot or "normal")
        player.left = True
    else:
        data.players.remove(player)


def remember(digests: list[str], more: list[str]) -> None:
    digests += [digest for digest in more if digest not in digests]
    del digests[: -limits.REMEMBERED_DEVICES]
