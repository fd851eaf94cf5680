"""What a reader may know: all but the decks, the rows before a race, and the others' numbers."""

from msgspec import Struct

from narrow_escape.core.rules import View
from narrow_escape.games.throw_me_the_idol import challenges
from narrow_escape.games.throw_me_the_idol.box import Card, Kind
from narrow_escape.games.throw_me_the_idol.race.geometry import Area, Placement
from narrow_escape.games.throw_me_the_idol.state import Expedition, Phase, Team


class TokenView(Struct):
    kind: Kind
    value: int | None


class TeamView(Struct):
    seats: tuple[int, ...]
    explorer: int
    ready: bool
    table: Area
    chamber: Area
    path: list[Placement]
    distance: int
    row: list[int]
    deck: int
    tokens: list[TokenView]


class ExpeditionView(View):
    phase: Phase
    round: int
    cards: tuple[Card, ...]
    race_winners: int | None
    wrong_cards: tuple[int, ...]
    challenge: challenges.ChallengeView | None
    teams: list[TeamView]
    arcade_scores: tuple[int, int] | None


def look(game: Expedition, seats: frozenset[int]) -> ExpeditionView:
    return ExpeditionView(
        phase=game.phase,
        round=game.round,
        cards=game.box.cards,
        race_winners=game.race_winners,
        wrong_cards=game.wrong_cards,
        challenge=challenges.view(game.contest, seats),
        teams=[_team(game, team, seats) for team in game.teams],
        arcade_scores=game.arcade_scores,
    )


def _team(game: Expedition, team: Team, seats: frozenset[int]) -> TeamView:
    track = team.track
    knows_numbers = game.tokens_face_up or (bool(seats) and seats.issubset(team.roster.seats))
    row_is_up = game.options.arcade is None and game.phase not in ("ready", "countdown")
    return TeamView(
        seats=team.roster.seats,
        explorer=team.explorer,
        ready=team.is_ready,
        table=track.layout.grid.table,
        chamber=track.chamber,
        path=track.path,
        distance=track.distance,
        row=track.row if row_is_up else [],
        deck=len(track.deck),
        tokens=[
            TokenView(each.kind, each.value if knows_numbers else None) for each in team.tokens
        ],
    )
