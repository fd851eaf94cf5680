"""From a player's age and choices to the helps of one game, and from those to its options."""

from narrow_escape.core.errors import shown, suggest
from narrow_escape.core.kit import Age, Help, HelpValue, Kit
from narrow_escape.core.plain import Plain, plain
from narrow_escape.games import KITS
from narrow_escape.rooms.errors import Refusal
from narrow_escape.rooms.model.data import Player, RoomData
from narrow_escape.rooms.protocol.incoming import Helps


def room_options(kit: Kit, data: RoomData) -> Plain:
    """The options that the host chose, with the defaults for the rest."""
    defaults: Plain = plain(kit.rules.options())
    return defaults | data.options.get(kit.name, {})


def helps_of(kit: Kit, data: RoomData, player: Player) -> dict[str, HelpValue]:
    """Every help: the player's own choice, else the age's, else the room's, else the default."""
    options = room_options(kit, data)
    seat = _seat(data, player)
    found = {}
    for help_ in kit.helps:
        value = _personal(kit, data, help_, player)
        found[help_.key] = _general(help_, options, seat) if value is None else value
    return found


def game_options(kit: Kit, data: RoomData, fit: bool) -> Plain:
    """The room's options, with a value for each seat wherever someone has a help of their own.

    With `fit`, a list that was given for a party of another size is cut, or filled with defaults.
    """
    options, seated = room_options(kit, data), data.seated
    for help_ in kit.helps:
        if help_.option and (
            (fit and isinstance(options.get(help_.key), list))
            or any(_personal(kit, data, help_, one) is not None for one in seated)
        ):
            options[help_.key] = [helps_of(kit, data, one)[help_.key] for one in seated]
    return options


def set_age(player: Player, age: Age | None) -> None:
    """One choice for every game, which replaces earlier choices of the helps that it covers."""
    player.age = age
    for kit in KITS.values():
        for help_ in kit.helps:
            if help_.by_age:
                player.helps.get(kit.name, {}).pop(help_.key, None)


def choose_helps(player: Player, chosen: Helps) -> None:
    """A page may remember helps for a game that is no longer installed, and those are dropped."""
    for game, values in chosen.items():
        if game not in KITS:
            continue
        offered = {help_.key: help_ for help_ in KITS[game].helps}
        for key, value in values.items():
            if key not in offered:
                raise Refusal(f"there is no help {shown(key)}; {suggest(key, offered)}")
            allowed = [choice for choice, _ in offered[key].choices]
            # True equals 1, so the type must match too.
            if not any(value == choice and type(value) is type(choice) for choice in allowed):
                raise Refusal(f"the help {key!r} takes one of {allowed}, not {shown(value)}")
            player.helps.setdefault(game, {})[key] = value


def _seat(data: RoomData, player: Player) -> int:
    return len(data.seated) if player in data.waiting else data.seat_of(player)


def _personal(kit: Kit, data: RoomData, help_: Help, player: Player) -> HelpValue | None:
    """What the host chose for the room beats a grown-up's age. A child keeps the age's help.

    What was chosen for each seat of a one-off beats everything, and is forgotten with it.
    """
    chosen = data.options.get(kit.name, {})
    is_one_off = kit.one_off and chosen.get(kit.one_off)
    for_seats = chosen.get(help_.key) if help_.option and is_one_off else None
    if isinstance(for_seats, list) and _seat(data, player) < len(for_seats):
        return None
    by_age = None if player.age is None else help_.by_age.get(player.age)
    if player.age == "grown-up" and help_.option and help_.key in chosen:
        by_age = None
    return player.helps.get(kit.name, {}).get(help_.key, by_age)


def _general(help_: Help, options: Plain, seat: int) -> HelpValue:
    value = options.get(help_.key) if help_.option else None
    if isinstance(value, list):
        value = value[seat] if seat < len(value) else None
    return help_.choices[0][0] if value is None else value
