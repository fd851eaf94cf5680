"""Throw Me the Idol: what is allowed, and when."""

from collections.abc import Sequence
from typing import get_args

from narrow_escape.core.errors import IllegalMove, shown, suggest
from narrow_escape.core.rules import Adjust, Moment, Move, Order, Rules, Setup
from narrow_escape.games.throw_me_the_idol import box, challenges, events, rounds
from narrow_escape.games.throw_me_the_idol.box import PERCENT_OF_WAY, Components, Options
from narrow_escape.games.throw_me_the_idol.moves import Pick, Ready
from narrow_escape.games.throw_me_the_idol.race.moves import Draw, RaceMove
from narrow_escape.games.throw_me_the_idol.roster import ROUNDS
from narrow_escape.games.throw_me_the_idol.state import TEAM_NAMES, Expedition, Team
from narrow_escape.games.throw_me_the_idol.view import ExpeditionView, look
from narrow_escape.games.throw_me_the_idol.words import words


class ThrowMeTheIdol(Rules[Expedition, Options, Components]):
    name = "throw-me-the-idol"
    revision = 2
    players = range(2, 13)
    moves = (Ready, Pick, *get_args(RaceMove), *challenges.MOVES)
    orders = challenges.ORDERS
    options = Options
    components = Components

    def check_components(self, components: Components) -> None:
        box.check(components)

    def start(self, setup: Setup[Options, Components], moment: Moment) -> Expedition:
        game = Expedition.of(setup)
        if setup.options.arcade is None:
            rounds.begin_round(game, moment)
        else:
            for team in game.teams:
                team.track.deal(moment.chance)
            game.race_winners = 0
            rounds.begin_challenge(game, moment)
        return game

    def copy_state(self, state: Expedition) -> Expedition:
        return state.copy()

    def to_act(self, state: Expedition) -> list[int]:
        if state.phase != "race":
            return [seat for seat in range(len(state.ways)) if self.offered_moves(state, seat)]
        # An Explorer can always do something, and finding out what would be slow.
        first, second = state.teams
        if first.track.refills_itself:
            return sorted((first.explorer, second.explorer))
        seats: list[int] = []
        for team in state.teams:
            seats += team.roster.seats if team.track.can_draw else (team.explorer,)
        return sorted(seats)

    def legal_moves(self, state: Expedition, seat: int) -> Sequence[Move]:
        team = state.team_of(seat)
        is_racing = state.phase == "race" and seat == team.explorer
        return [*(team.track.placements() if is_racing else ()), *self.offered_moves(state, seat)]

    def offered_moves(self, state: Expedition, seat: int) -> Sequence[Move]:
        team = state.team_of(seat)
        match state.phase:
            case "ready" if not team.is_ready:
                return [*([Ready()] if seat == team.explorer else []), *_picks(state, team)]
            case "race" if seat == team.explorer:
                return team.track.other_moves()
            case "race" if team.track.can_draw:
                return [Draw()]
            case "challenge":
                return [*challenges.legal(state.contest, seat), *_picks(state, team)]
        return ()

    def check(self, state: Expedition, seat: int, move: Move) -> int:
        team = state.team_of(seat)
        if state.phase == "race" and isinstance(move, RaceMove):
            if seat != team.explorer and not isinstance(move, Draw):
                raise _not_the_explorer(team)
            team.track.check(move)
        elif state.phase in ("ready", "challenge") and isinstance(move, Pick):
            if objection := _objection(state, team, move.seat):
                raise IllegalMove(words(objection, seat=shown(move.seat)))
        elif state.phase == "ready" and isinstance(move, Ready):
            if seat != team.explorer:
                raise _not_the_explorer(team)
            if team.is_ready:
                raise IllegalMove(words("refusals.ready_already"))
        elif state.phase == "challenge" and isinstance(move, challenges.MOVES):
            return challenges.check(state.contest, seat, move)
        else:
            raise IllegalMove(words(f"refusals.phase.{state.phase}"))
        return 0

    def play(self, state: Expedition, seat: int, move: Move, moment: Moment) -> None:
        team = state.team_of(seat)
        if isinstance(move, RaceMove):
            rounds.race(state, team.track, seat, move, moment)
        elif isinstance(move, Pick):
            _pick(state, move.seat, moment)
        elif isinstance(move, Ready):
            rounds.get_ready(state, seat, moment)
        else:
            cast = challenges.cast(state.contest)
            challenges.play(state.contest, seat, move, moment)
            rounds.follow_challenge(state, cast, moment)
            return
        team.moves_made += 1

    def obey(self, state: Expedition, order: Order, moment: Moment) -> None:
        if isinstance(order, Adjust) and order.key == "way":
            _adjust_way(state, order)
        elif state.phase == "challenge":
            cast = challenges.cast(state.contest)
            challenges.obey(state.contest, order, moment)
            rounds.follow_challenge(state, cast, moment)
        else:
            challenges.obey(state.contest, order, moment)

    def deadline(self, state: Expedition) -> int | None:
        if state.phase == "challenge":
            return challenges.deadline(state.contest)
        return state.race_starts if state.phase == "countdown" else None

    def expire(self, state: Expedition, moment: Moment) -> None:
        if state.phase == "countdown":
            rounds.begin_race(state, moment)
        else:
            cast = challenges.cast(state.contest)
            challenges.expire(state.contest, moment)
            rounds.follow_challenge(state, cast, moment)

    def prompt(self, state: Expedition, seat: int) -> str:
        mark = f"{state.round}.{state.phase}.{state.team_of(seat).moves_made}"
        if state.phase == "challenge":
            return f"{mark}.{challenges.prompt(state.contest, seat)}"
        return mark

    def view(self, state: Expedition, seats: frozenset[int]) -> ExpeditionView:
        return look(state, seats)

    def winners(self, state: Expedition) -> list[int] | None:
        if state.phase != "over":
            return None
        return [seat for seat in range(len(state.ways)) if seat % 2 in state.winning_teams]

    def ending(self, state: Expedition) -> str:
        if state.options.arcade is not None:
            return "one challenge"
        how = "in a tie-break" if state.round > ROUNDS else "on points"
        return f"{TEAM_NAMES[state.winning_teams[0]]} {how}"


def _not_the_explorer(team: Team) -> IllegalMove:
    return IllegalMove(words("refusals.not_the_explorer", seat=team.explorer))


def _picks(game: Expedition, team: Team) -> list[Pick]:
    return [Pick(seat) for seat in team.roster.seats if not _objection(game, team, seat)]


def _objection(game: Expedition, team: Team, seat: int) -> str | None:
    """The key of the reason why the team cannot pick this seat now, if it cannot."""
    if seat not in team.roster.seats:
        return "refusals.pick.other_team"
    if game.phase == "challenge":
        if not challenges.can_pick(game.contest):
            return "refusals.pick.after_first_try"
        if seat in challenges.cast(game.contest)[seat % 2]:
            return "refusals.pick.is_challenger"
        return None if rounds.recast(game, seat) else "refusals.pick.leaves_out"
    if team.is_ready:
        return "refusals.pick.after_ready"
    if seat == team.explorer:
        return "refusals.pick.is_explorer"
    if not team.roster.may_explore(seat, game.round):
        return "refusals.pick.out_of_turn"
    return None


def _pick(game: Expedition, seat: int, moment: Moment) -> None:
    if game.phase == "ready":
        rounds.name_explorer(game, game.team_of(seat), seat)
        moment.tell(events.Picked(seat, "explorer"))
    elif cast := rounds.recast(game, seat):
        challenges.recast(game.contest, cast)
        moment.tell(events.Picked(seat, "challenger"))


def _adjust_way(game: Expedition, order: Adjust) -> None:
    """A race that has been called keeps its course; the change counts from the next one."""
    if not 0 <= order.seat < len(game.ways):
        raise IllegalMove(f"there is no seat {shown(order.seat)}")
    if order.value not in PERCENT_OF_WAY:
        hint = suggest(order.value, PERCENT_OF_WAY)
        raise IllegalMove(f"there is no way {shown(order.value)}; {hint}")
    game.ways[order.seat] = order.value
    team = game.team_of(order.seat)
    if game.phase == "ready":
        rounds.name_explorer(game, team, team.explorer)
