"""The whole game, secrets included."""

from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from narrow_escape.core.errors import SetupError
from narrow_escape.core.rules import Setup
from narrow_escape.games.throw_me_the_idol import challenges
from narrow_escape.games.throw_me_the_idol.box import Components, Kind, Options, Way
from narrow_escape.games.throw_me_the_idol.race.layout import Layout
from narrow_escape.games.throw_me_the_idol.race.track import Track
from narrow_escape.games.throw_me_the_idol.roster import Roster
from narrow_escape.games.throw_me_the_idol.words import words

Phase = Literal["ready", "countdown", "race", "challenge", "over"]

TEAM_NAMES = (words("teams.jones"), words("teams.belloq"))


class Token(Struct, frozen=True):
    kind: Kind
    value: int


class Team(Struct):
    roster: Roster
    track: Track
    explorer: int
    is_ready: bool = False
    tokens: list[Token] = []
    moves_made: int = 0

    @classmethod
    def of(cls, setup: Setup[Options, Components], first_seat: int) -> Self:
        track = Track(
            layout=Layout.of(setup.components.cards, setup.components.table, ()),
            chamber=setup.components.chamber,
            judged_as_it_goes=setup.options.judge == "as-you-go",
            refills_itself=setup.options.refill == "auto",
        )
        return cls(Roster(tuple(range(first_seat, setup.players, 2))), track, explorer=first_seat)

    def copy(self) -> Self:
        return replace(
            self, roster=self.roster.copy(), track=self.track.copy(), tokens=self.tokens.copy()
        )

    @property
    def points(self) -> int:
        return sum(token.value for token in self.tokens)


class Expedition(Struct):
    box: Components
    options: Options
    ways: list[Way]
    teams: tuple[Team, ...]
    contest: challenges.Contest
    piles: dict[Kind, list[int]] = {}
    """The numbers still face down on the table; a pile is filled when it is found empty."""
    phase: Phase = "ready"
    round: int = 1
    race_starts: int = 0
    race_winners: int | None = None
    wrong_cards: tuple[int, ...] = ()
    """The cards that cost the other team this round's race."""
    tokens_face_up: bool = False
    winning_teams: tuple[int, ...] = ()
    arcade_scores: tuple[int, int] | None = None
    """Each team's, once a card that was played by itself has ended."""

    @classmethod
    def of(cls, setup: Setup[Options, Components]) -> Self:
        """The table before any card is dealt."""
        options, players = setup.options, setup.players
        ways = [options.way] * players if isinstance(options.way, str) else list(options.way)
        if len(ways) != players:
            raise SetupError(f"way lists {len(ways)} values for {players} seats")
        return cls(
            box=setup.components,
            options=options,
            ways=ways,
            teams=tuple(Team.of(setup, first_seat) for first_seat in (0, 1)),
            contest=challenges.open_contest(options, players, setup.revision),
        )

    def copy(self) -> Self:
        return replace(
            self,
            ways=self.ways.copy(),
            teams=tuple(team.copy() for team in self.teams),
            contest=self.contest.copy(),
            piles={kind: pile.copy() for kind, pile in self.piles.items()},
        )

    def team_of(self, seat: int) -> Team:
        return self.teams[seat % 2]
