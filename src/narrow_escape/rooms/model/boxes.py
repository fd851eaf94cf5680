"""Which components a room uses for each game."""

from narrow_escape.core.boxes import CLASSIC, box_components
from narrow_escape.core.plain import Plain
from narrow_escape.core.setup import make_setup
from narrow_escape.games import find_kit
from narrow_escape.rooms.model.data import RoomData
from narrow_escape.rooms.model.players import check_name


def choose_built_in(data: RoomData, game: str, name: str) -> None:
    """The room keeps a copy, so that its board stays the same in a release that retunes the box."""
    components = box_components(find_kit(game), name)
    _forget(data, game)
    if name != CLASSIC:
        data.components[game], data.boxes[game] = components, name


def choose_own(data: RoomData, components: Plain | None, title: str = "") -> None:
    """For the room's game. `None` is its default set."""
    _forget(data, data.game)
    if components is not None:
        rules = find_kit(data.game).rules
        make_setup(rules, rules.players[0], None, components)
        data.components[data.game] = components
        if title := check_name(title):
            data.box_titles[data.game] = title


def built_in_name(data: RoomData) -> str | None:
    """Of the box in use, or `None` for someone's own."""
    return data.boxes.get(data.game) if data.game in data.components else CLASSIC


def _forget(data: RoomData, game: str) -> None:
    for by_game in (data.components, data.boxes, data.box_titles):
        by_game.pop(game, None)
