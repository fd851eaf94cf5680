"""A game, step by step. Each function carries out something that has been checked."""

from collections.abc import Sequence

from narrow_escape.core.rules import Moment
from narrow_escape.games.throw_me_the_idol import challenges, events
from narrow_escape.games.throw_me_the_idol.box import Kind, course
from narrow_escape.games.throw_me_the_idol.challenges.state import Players
from narrow_escape.games.throw_me_the_idol.race import moves
from narrow_escape.games.throw_me_the_idol.race.track import Track
from narrow_escape.games.throw_me_the_idol.roster import ROUNDS
from narrow_escape.games.throw_me_the_idol.state import Expedition, Team, Token

COUNTDOWN = 3000


def begin_round(game: Expedition, moment: Moment) -> None:
    """Both teams shuffle, and lay out a start card and a face-down row."""
    game.phase, game.race_winners, game.wrong_cards = "ready", None, ()
    for team in game.teams:
        team.is_ready = False
        team.track.deal(moment.chance)
        name_explorer(game, team, team.roster.propose_explorer(game.round))
    moment.tell(events.RoundBegan(game.round))


def name_explorer(game: Expedition, team: Team, seat: int) -> None:
    team.explorer = seat
    team.track.set_course(*course(game.box, game.ways[seat]))


def get_ready(game: Expedition, seat: int, moment: Moment) -> None:
    game.team_of(seat).is_ready = True
    moment.tell(events.GotReady(seat))
    if all(team.is_ready for team in game.teams):
        game.phase = "countdown"
        game.race_starts = moment.now + COUNTDOWN


def begin_race(game: Expedition, moment: Moment) -> None:
    game.phase = "race"
    for team in game.teams:
        team.roster.explorers.append(team.explorer)
    moment.tell(events.RaceBegan(tuple(team.explorer for team in game.teams)))


def race(game: Expedition, track: Track, seat: int, move: moves.RaceMove, moment: Moment) -> None:
    match move:
        case moves.Place():
            placement = move.placement
            distance = placement.distance(track.chamber)
            track.place(placement)
            moment.tell(events.Placed(seat, move.card, distance, move.card not in track.unmatched))
            if distance == 0:
                _grab_idol(game, seat, moment)
        case moves.TakeBack():
            moment.tell(events.TookBack(seat, track.take_back()))
        case moves.Recycle():
            moment.tell(events.Recycled(seat, track.recycle()))
        case moves.Restart():
            track.deal(moment.chance)
            moment.tell(events.Restarted(seat))
        case moves.Draw():
            track.draw()
            moment.tell(events.Drew(seat))


def _grab_idol(game: Expedition, seat: int, moment: Moment) -> None:
    """The Explorer's team wins, unless its path is wrong. The winners get gold, never doubled."""
    game.wrong_cards = tuple(game.team_of(seat).track.wrong_cards)
    winners = game.race_winners = 1 - seat % 2 if game.wrong_cards else seat % 2
    moment.tell(events.RaceWon(winners, seat, game.wrong_cards, moment.now - game.race_starts))
    _earn(game, winners, ["gold"], moment)
    moment.tell(events.Earned(winners, ("gold",), (game.teams[winners].explorer,), "race"))
    begin_challenge(game, moment)


def begin_challenge(game: Expedition, moment: Moment) -> None:
    assert game.race_winners is not None
    game.phase = "challenge"
    entry = challenges.draw(game.contest, moment)
    first, second = (tuple(team.roster.propose_challengers(entry.per_team)) for team in game.teams)
    challenges.begin(game.contest, entry, game.race_winners, (first, second), moment)


def recast(game: Expedition, seat: int) -> Players | None:
    """The challengers with `seat` among them, or `None` if that cannot be."""
    cast = list(challenges.cast(game.contest))
    changed = game.team_of(seat).roster.with_challenger(cast[seat % 2], seat, game.round)
    if changed is None:
        return None
    cast[seat % 2] = tuple(changed)
    return cast[0], cast[1]


def follow_challenge(game: Expedition, cast: Players, moment: Moment) -> None:
    """Go on from the challenge that `cast` was playing, if it has just ended."""
    result = challenges.take_result(game.contest)
    if result is None:
        return
    if result.swapped:
        begin_challenge(game, moment)
    elif game.options.arcade is not None:
        game.phase, game.winning_teams = "over", tuple(result.leaders)
        game.arcade_scores = result.scores
    else:
        doubled = game.round == ROUNDS
        for number, (team, seats) in enumerate(zip(game.teams, cast, strict=True)):
            team.roster.challengers += seats
            if kinds := tuple(result.rewards[number]) * (2 if doubled else 1):
                _earn(game, number, kinds, moment)
                moment.tell(events.Earned(number, kinds, tuple(seats), "challenge", doubled))
        _end_round(game, moment)


def _end_round(game: Expedition, moment: Moment) -> None:
    """After the third round the tokens are counted, and a tie brings one more challenge."""
    if game.round < ROUNDS:
        game.round += 1
        begin_round(game, moment)
        return
    game.tokens_face_up = True
    points = tuple(team.points for team in game.teams)
    moment.tell(events.Counted(game.round, points))
    if points[0] == points[1]:
        game.round += 1
        game.wrong_cards = ()
        begin_challenge(game, moment)
    else:
        game.phase, game.winning_teams = "over", (points.index(max(points)),)


def _earn(game: Expedition, team: int, kinds: Sequence[Kind], moment: Moment) -> None:
    for kind in kinds:
        pile = game.piles[kind] = game.piles.get(kind) or list(getattr(game.box.tokens, kind))
        game.teams[team].tokens.append(Token(kind, pile.pop(moment.chance.below(len(pile)))))
