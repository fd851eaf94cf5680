"""Whose pointing reaches whom."""

from narrow_escape.core.kit import Kit
from narrow_escape.rooms.model.state import RoomState


def is_meant_for(kit: Kit, pointer: int | None, seat: int) -> bool:
    """A seat points for its team, and a watcher for everyone."""
    teams = len(kit.teams) or 1
    return pointer is None or pointer % teams == seat % teams


def is_hushed(state: RoomState, pointer: int | None) -> bool:
    """Whether it would reach someone who must act, and has asked to be left to think."""
    data, match = state.data, state.match
    acting = [] if match is None else match.rules.to_act(match.state)
    hushing = {data.seat_of(player) for player in data.players if player.hush}
    return any(
        seat != pointer and is_meant_for(state.kit, pointer, seat) for seat in hushing & {*acting}
    )
