"""A room as its clients see it, built field by field so that no key's digest can slip out."""

from narrow_escape.core.components import default_components
from narrow_escape.core.kit import Kit
from narrow_escape.core.words import reference_to, shell_words
from narrow_escape.rooms.environment import Environment
from narrow_escape.rooms.model import boxes, lobby
from narrow_escape.rooms.model.data import Player, RoomData
from narrow_escape.rooms.model.helps import helps_of, room_options
from narrow_escape.rooms.model.state import RoomState
from narrow_escape.rooms.protocol.outgoing import PlannedSetup, PlayerInfo, RoomInfo


def describe_room(state: RoomState, environment: Environment) -> RoomInfo:
    data, kit, match = state.data, state.kit, state.match
    problem = state.problem or (lobby.obstacle(data) if match is None else None)
    if problem is None and data.stalled:
        problem = shell_words("host.faults.stalled")
    box = boxes.built_in_name(data)
    return RoomInfo(
        code=state.code,
        link=f"{environment.addresses.url}/r/{state.code}#{data.invite}",
        invite=data.invite,
        build=environment.build,
        seats=[_player(kit, data, player) for player in data.seated],
        sharers=[_player(kit, data, one) for one in data.players if one.shares is not None],
        waiting=[_player(kit, data, player) for player in data.waiting],
        setup=_planned_setup(kit, data) if match is None else match.setup,
        chosen_options=data.options.get(kit.name, {}),
        own_components=box is None,
        box=box,
        box_title=data.box_titles.get(kit.name),
        next_order=data.coming_order(),
        youngest=lobby.youngest(data),
        locked=data.locked,
        lessons=data.lessons,
        problem=None if problem is None else str(problem),
        problem_phrase=reference_to(problem),
    )


def _player(kit: Kit, data: RoomData, player: Player) -> PlayerInfo:
    return PlayerInfo(
        id=player.id,
        person=player.person,
        name=player.name,
        character=player.character,
        age=player.age,
        bot=player.bot,
        helps=helps_of(kit, data, player),
        chosen=player.helps,
        hush=player.hush,
        open=player.open,
        held=bool(player.holders),
        stand_in=player.stand_in,
        suit=player.suit,
        outside=player.outside,
        left=player.left,
        covered=player.id in data.covers,
        shares=player.shares,
    )


def _planned_setup(kit: Kit, data: RoomData) -> PlannedSetup:
    return PlannedSetup(
        players=len(data.seated),
        options=room_options(kit, data),
        components=data.components.get(kit.name) or default_components(kit.rules),
    )
