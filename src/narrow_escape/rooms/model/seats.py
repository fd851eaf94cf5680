"""Who sits where."""

from narrow_escape.core.words import shell_words
from narrow_escape.rooms.errors import Refusal
from narrow_escape.rooms.model.data import Player, RoomData


def share(data: RoomData, player: Player, owner_id: int | None) -> None:
    """Sit a player, and whoever sat with them, at another's seat; or with `None` at their own."""
    if owner_id is not None:
        owner = data.player(owner_id)
        if owner is player or owner.shares is not None:
            raise Refusal(shell_words("host.seats.cannot_share"))
        for other in data.players:
            if other.shares == player.id:
                other.shares = owner_id
    player.shares = owner_id


def reorder(data: RoomData, ids: list[int]) -> None:
    """A game that has started keeps its seats, so then the order is for the next one."""
    if sorted(ids) != sorted(player.id for player in data.seated):
        raise Refusal(shell_words("host.seats.players_changed"), "stale")
    if not data.lobby:
        data.next_order = ids
        return
    sharers = [player for player in data.players if player.shares is not None]
    data.players = [*map(data.player, ids), *sharers]


def seat_first(data: RoomData, seat: int) -> None:
    """Turn the table, so that everyone keeps their neighbours."""
    ids = [player.id for player in data.seated]
    reorder(data, ids[seat:] + ids[:seat])
