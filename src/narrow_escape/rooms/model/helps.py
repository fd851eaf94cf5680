"""From a player's age and choices to the helps of one game, and from those to its options."""

from narrow_escape.core.errors import shown, suggest
from narrow_escape.core.kit import Age, Help, HelpValue, Kit
from narrow_escape.core.plain import Plain, plain
from narrow_escape.games import KITS, find_kit
from narrow_escape.rooms.errors import Refusal
from narrow_escape.rooms.model.data import Player, RoomData
from narrow_escape.rooms.protocol.incoming import Helps


def room_options(kit: Kit, data: RoomData) -> Plain:
    """The options that the host chose, with the defaults for the rest."""
    defaults: Plain = plain(kit.rules.options())
    return defaults | data.options.get(kit.name, {})


def helps_of(kit: Kit, data: RoomData, player: Player) -> dict[str, HelpValue]:
    """Every help: the player's own choice, else the age's, else the room's, else the default."""
    options, seat = room_options(kit, data), data.seat_of(player)
    found = {}
    for help_ in kit.helps:
        value = _personal(kit, help_, player)
        found[help_.key] = _general(help_, options, seat) if value is None else value
    return found


def game_options(kit: Kit, data: RoomData) -> Plain:
    """The room's options, with a value for each seat wherever someone has a help of their own."""
    options, seated = room_options(kit, data), data.seated
    for help_ in kit.helps:
        if help_.option and any(_personal(kit, help_, one) is not None for one in seated):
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
    for game, values in chosen.items():
        offered = {help_.key: help_ for help_ in find_kit(game).helps}
        for key, value in values.items():
            if key not in offered:
                raise Refusal(f"there is no help {shown(key)}; {suggest(key, offered)}")
            allowed = [choice for choice, _ in offered[key].choices]
            # True equals 1, so the type must match too.
            if not any(value == choice and type(value) is type(choice) for choice in allowed):
                raise Refusal(f"the help {key!r} takes one of {allowed}, not {shown(value)}")
            player.helps.setdefault(game, {})[key] = value


def _personal(kit: Kit, help_: Help, player: Player) -> HelpValue | None:
    by_age = None if player.age is None else help_.by_age.get(player.age)
    return player.helps.get(kit.name, {}).get(help_.key, by_age)


def _general(help_: Help, options: Plain, seat: int) -> HelpValue:
    value = options.get(help_.key) if help_.option else None
    if isinstance(value, list):
        value = value[seat] if seat < len(value) else None
    return help_.choices[0][0] if value is None else value
