"""All that is stored about a room, apart from its games."""

from collections.abc import Set

from msgspec import Struct, msgpack

from narrow_escape.core.bots import Level
from narrow_escape.core.kit import Age
from narrow_escape.core.plain import Plain
from narrow_escape.core.words import shell_words
from narrow_escape.rooms.errors import Refusal
from narrow_escape.rooms.protocol.incoming import Helps
from narrow_escape.rooms.protocol.outgoing import Course


class Player(Struct, omit_defaults=True):
    id: int
    person: str | None = None
    name: str = ""
    character: str | None = None
    age: Age | None = None
    bot: Level | None = None
    stand_in: bool = False
    """Whether the bot only stands in for a person."""
    suit: bool = False
    """Whether the bot's level follows the youngest person, as nobody has chosen one."""
    outside: bool = False
    """Whether the bot is a program that connects and moves. The room's own then only skips."""
    helps: Helps = {}
    hush: bool = False
    holders: list[str] = []
    """The digests of the keys and devices that play as this player."""
    open: bool = False
    offered_by: str | None = None
    """The device whose page keeps the offer open."""
    shares: int | None = None
    """The player whose seat this one shares."""
    left: bool = False
    """Removed in mid-game: a bot keeps the seat until the game ends."""

    @property
    def is_bot(self) -> bool:
        return self.bot is not None and not self.stand_in


class RoomData(Struct, omit_defaults=True):
    host: str
    """The digest of the host key, or of the device that the role was handed to."""
    invite: str
    game: str
    other_hosts: list[str] = []
    """The digests of those who took over."""
    tv: str | None = None
    """The digest of the TV that made the room, if phones are to run it too."""
    number: int = 1
    lobby: bool = True
    paused: bool = False
    stalled: bool = False
    """Whether it is paused because the server stood still."""
    skipping: bool = False
    """Whether the bots, who alone are left in the game, are to finish it without their delays."""
    now: int = 0
    """Game time when this was stored, which a pause puts later than the last step."""
    undos: int = 0
    players: list[Player] = []
    waiting: list[Player] = []
    """Those who have asked for a seat in the next game."""
    covers: dict[int, str] = {}
    """The digest of the host who plays for a player, by the player's id."""
    next_id: int = 0
    next_order: list[int] = []
    """The order of the players in the next game, if the host chose one during this."""
    youngest: int | None = None
    ordered: bool = False
    """Whether the host has seated the players of a game in which the youngest starts."""
    starters: dict[str, int] = {}
    """Who last went first, by game."""
    options: dict[str, Plain] = {}
    components: dict[str, Plain] = {}
    boxes: dict[str, str] = {}
    """The built-in box that a game's `components` came from."""
    box_titles: dict[str, str] = {}
    """What a family calls a game's `components`."""
    locked: bool = False
    guests: list[str] = []
    """The digests of devices that were let in."""
    retired: list[str] = []
    """The digests of keys that lost their seat. Showing one is no error, and gives nothing."""
    lessons: list[Course] = []
    paused_for_lesson: bool = False
    tips: list[str] = []
    """Those that have been given in this game."""

    def copy(self) -> "RoomData":
        return msgpack.decode(msgpack.encode(self), type=RoomData)

    @property
    def seated(self) -> list[Player]:
        """One player for each seat."""
        return [player for player in self.players if player.shares is None]

    @property
    def has_offer(self) -> bool:
        return any(player.open for player in self.players)

    def coming_order(self) -> list[int]:
        """The seated players' ids as the next game will have them."""
        ids = [player.id for player in self.seated]
        return sorted(ids, key=[*self.next_order, *ids].index)

    def player(self, player_id: int) -> Player:
        return _find(self.players, player_id)

    def player_or_waiting(self, player_id: int) -> Player:
        return _find(self.players + self.waiting, player_id)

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

    def waiting_for(self, digests: Set[str]) -> list[Player]:
        return [player for player in self.waiting if not digests.isdisjoint(player.holders)]

    def is_host(self, digests: Set[str]) -> bool:
        return not digests.isdisjoint([self.host, *self.other_hosts, *self._sofa_hosts()])

    def knows(self, digests: Set[str]) -> bool:
        """Whether any of these is a host, a player or a guest."""
        return (
            self.host in digests
            or bool(self.held_by(digests) or self.waiting_for(digests))
            or not digests.isdisjoint(self.other_hosts)
            or not digests.isdisjoint(self.guests)
        )

    def issued(self, digest: str) -> bool:
        return digest in self.retired or self.knows({digest})

    def _sofa_hosts(self) -> list[str]:
        """Ages are often unset, so whoever came first leads too, unless marked as a child."""
        if self.tv is None:
            return []
        on_phones = [
            player
            for player in sorted(self.players, key=lambda player: player.id)
            if player.holders and self.tv not in player.holders and not player.is_bot
        ]
        grown_ups = [player for player in on_phones if player.age == "grown-up"]
        no_children = [player for player in on_phones if player.age in (None, "grown-up")]
        return [holder for player in grown_ups[:1] + no_children[:1] for holder in player.holders]


def _find(players: list[Player], player_id: int) -> Player:
    for player in players:
        if player.id == player_id:
            return player
    raise Refusal(shell_words("host.players.gone"), "stale")
