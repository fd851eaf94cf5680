"""Making a room, choosing its game, and setting that up for the players."""

from collections.abc import Set

from narrow_escape.core.errors import SetupError
from narrow_escape.core.kit import Kit
from narrow_escape.core.match import Match
from narrow_escape.core.plain import Plain
from narrow_escape.core.rules import AnySetup
from narrow_escape.core.setup import check_seed, make_setup
from narrow_escape.core.words import message_of, shell_words
from narrow_escape.games import find_kit
from narrow_escape.rooms import limits
from narrow_escape.rooms.errors import Refusal
from narrow_escape.rooms.model import boxes, lessons, players, seats
from narrow_escape.rooms.model.data import RoomData
from narrow_escape.rooms.model.helps import game_options
from narrow_escape.rooms.model.keys import digest, new_invite, new_key
from narrow_escape.rooms.protocol.incoming import NewRoom, Profile


def new_room(wish: NewRoom, host_key: str = "") -> tuple[RoomData, str, list[str]]:
    """A room in its lobby, with the host's key and each seat's."""
    kit = find_kit(wish.game)
    profiles = wish.seats or []
    if wish.players is not None:
        make_setup(kit.rules, wish.players)
        if wish.seats is not None and len(wish.seats) != wish.players:
            raise SetupError(f"players is {wish.players}, but seats lists {len(wish.seats)}")
        profiles = profiles or [Profile()] * wish.players
    host_key = host_key or new_key()
    data = RoomData(digest(host_key), new_invite(), kit.name)
    if wish.tv:
        data.tv = digest(wish.device or host_key)
    keys = []
    for profile in profiles:
        keys.append(new_key())
        player = players.add(data, profile, [digest(keys[-1])])
        if wish.device is not None and player.bot is None:
            player.holders.append(digest(wish.device))
    set_options(data, wish.options or {})
    for game, box in wish.boxes.items():
        boxes.choose_built_in(data, game, box)
    if wish.components is not None:
        boxes.choose_own(data, wish.components)
    if wish.players is not None or wish.start:
        deal(data, fit=False)
    # A program that starts a game at once relies on its keys being in the order of the seats.
    if wish.device is not None or not wish.start:
        follow_ages(data)
    if wish.lesson:
        lessons.begin(data, 0, set(), host=True)
    return data, host_key, keys


def check_open(data: RoomData) -> None:
    if not data.lobby:
        raise Refusal(shell_words("host.game.wait_for_next"))


def set_options(data: RoomData, options: Plain) -> None:
    rules = find_kit(data.game).rules
    make_setup(rules, rules.players[0], options)
    data.options[data.game] = options


def forget_one_off(data: RoomData) -> None:
    """Whoever chooses a game means all of it, and not the part that was played by itself."""
    option = find_kit(data.game).one_off
    if option and data.options.get(data.game, {}).get(option):
        del data.options[data.game]


def move_on(data: RoomData, kit: Kit, connected: Set[int]) -> None:
    """Leave the current game, finished or not, for the lobby of another."""
    if not data.lobby:
        if data.number >= limits.GAMES:
            raise Refusal(shell_words("host.limits.games", most=limits.GAMES), "limit")
        data.number += 1
        data.covers = {}
        for player in data.players:
            players.end_offer(player)
            if player.stand_in and player.id in connected:
                players.set_bot(player, None)
    data.lobby, data.paused, data.stalled, data.game = True, False, False, kit.name
    data.lessons, data.paused_for_lesson, data.tips = [], False, []
    data.players, data.waiting = data.players + data.waiting, []
    for player in [player for player in data.players if player.left]:
        players.remove(data, player, in_play=False)
    players.suit_bots(data)
    if data.next_order:
        seats.reorder(data, data.coming_order())
        data.next_order = []


def arrange(data: RoomData) -> None:
    """Seat first whoever the game says should start."""
    starter, seated = find_kit(data.game).starter, [player.id for player in data.seated]
    if starter == "youngest" and (first := youngest(data)) is not None:
        seats.seat_first(data, data.seat_of(data.player(first)))
    elif starter == "rotates" and data.starters.get(data.game) in seated:
        seats.seat_first(data, seated.index(data.starters[data.game]) + 1)


def youngest(data: RoomData) -> int | None:
    """The id of the player whom the host chose, or else of the youngest child."""
    if data.youngest is not None or data.ordered:
        return data.youngest
    children = (one.id for age in ("little", "kid") for one in data.players if one.age == age)
    return next(children, None)


def follow_ages(data: RoomData) -> None:
    """After a change of players in a lobby, suit the bots and the first seat to the youngest."""
    if data.lobby:
        players.suit_bots(data)
    if data.lobby and data.youngest is None and find_kit(data.game).starter == "youngest":
        arrange(data)


def spread_out(data: RoomData) -> None:
    """Give everyone a seat of their own again, if the game has enough."""
    if len(data.players) in find_kit(data.game).rules.players:
        for player in data.players:
            player.shares = None


def deal(data: RoomData, fit: bool = True) -> Match:
    """A new game for those who are seated, or a `SetupError` that says what stands in the way.

    Options that were only just given must suit the players as they are, so they are not to `fit`.
    """
    kit = find_kit(data.game)
    return Match(kit.rules, _setup(kit, data, fit), check_seed(None))


def obstacle(data: RoomData) -> str | None:
    """Why the game cannot start."""
    try:
        deal(data)
    except SetupError as error:
        return message_of(error)
    return None


def start(data: RoomData, match: Match | None = None) -> Match:
    """Leave the lobby for a new game, or for the one given."""
    match = match or deal(data)
    data.lobby, data.now, data.undos, data.lessons = False, 0, 0, []
    data.starters[match.rules.name] = data.seated[0].id
    return match


def _setup(kit: Kit, data: RoomData, fit: bool) -> AnySetup:
    taken, allowed = len(data.seated), kit.rules.players
    if taken < allowed[0]:
        raise SetupError(shell_words("host.seats.too_few", game=kit.title, count=allowed[0]))
    if taken > allowed[-1]:
        raise SetupError(shell_words("host.seats.too_many", game=kit.title, most=allowed[-1]))
    options = game_options(kit, data, fit)
    return make_setup(kit.rules, taken, options, data.components.get(kit.name))
