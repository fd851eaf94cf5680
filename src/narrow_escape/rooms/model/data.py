"""All that is stored about a room, apart from its games."""

from collections.abc import Set

from msgspec import Struct, msgpack

from narrow_escape.core.bots import Level
from narrow_escape.core.kit import Age
from narrow_escape.core.plain import Plain
from narrow_escape.core.words import shell_words
from narrow_escape.rooms.errors import Refusal
from narrow_escape.rooms.protocol.incoming import Helps


class Player(Struct, omit_defaults=True):
    id: int
    name: str = ""
    character: str | None = None
    age: Age | None = None
    bot: Level | None = None
    helps: Helps = {}
    hush: bool = False
    holders: list[str] = []
    """The digests of the keys and devices that play as this player."""
    open: bool = False
    shares: int | None = None
    """The player whose seat this one shares."""
    left: bool = False
    """Removed in mid-game: a bot keeps the seat until the game ends."""


class RoomData(Struct, omit_defaults=True):
    host: str
    """The digest of the host key, or of the device that the role was handed to."""
    invite: str
    game: str
    number: int = 1
    lobby: bool = True
    paused: bool = False
    now: int = 0
    """Game time when this was stored, which a pause puts later than the last step."""
    undos: int = 0
    players: list[Player] = []
    next_id: int = 0
    next_order: list[int] = []
    """The order of the players in the next game, if the host chose one during this."""
    youngest: int | None = None
    starters: dict[str, int] = {}
    """Who last went first, by game."""
    options: dict[str, Plain] = {}
    components: dict[str, Plain] = {}
    locked: bool = False
    guests: list[str] = []
    """The digests of devices that were let in."""
    retired: list[str] = []
    """The digests of keys that lost their seat. Showing one is no error, and gives nothing."""

    def copy(self) -> "RoomData":
        return msgpack.decode(msgpack.encode(self), type=RoomData)

    @property
    def seated(self) -> list[Player]:
        """One player for each seat."""
        return [player for player in self.players if player.shares is None]

    def coming_order(self) -> list[int]:
        """The seated players' ids as the next game will have them."""
        ids = [player.id for player in self.seated]
        return sorted(ids, key=[*self.next_order, *ids].index)

    def player(self, player_id: int) -> Player:
        for player in self.players:
            if player.id == player_id:
                return player
        raise Refusal(shell_words("host.players.gone"), "stale")

    def seat_of(self, player: Player) -> int:
        owner = player.id if player.shares is None else player.shares
        return [seated.id for seated in self.seated].index(owner)

    def lineup(self) -> list[list[int]]:
        """The ids of the players at each seat."""
        return [
            [owner.id, *(other.id for other in self.players if other.shares == owner.id)]
            for owner in self.seated
        ]

    def held_by(self, digests: Set[str]) -> list[Player]:
        return [player for player in self.players if not digests.isdisjoint(player.holders)]

    def knows(self, digests: Set[str]) -> bool:
        """Whether any of these is the host, a player or a guest."""
        return (
            self.host in digests
            or bool(self.held_by(digests))
            or not digests.isdisjoint(self.guests)
        )

    def issued(self, digest: str) -> bool:
        return digest in self.retired or self.knows({digest})
