"""An expedition that fits a sight: the decks and the other team's numbers are drawn afresh."""

from collections.abc import Sequence
from typing import get_args

from narrow_escape.core.bots import Sight
from narrow_escape.core.chance import Chance
from narrow_escape.core.errors import SetupError
from narrow_escape.core.plain import Plain, typed
from narrow_escape.core.rules import Moment, Setup
from narrow_escape.games.throw_me_the_idol import challenges
from narrow_escape.games.throw_me_the_idol.box import Components, Kind, Options
from narrow_escape.games.throw_me_the_idol.race.layout import Layout
from narrow_escape.games.throw_me_the_idol.race.track import Track
from narrow_escape.games.throw_me_the_idol.state import Expedition, Token
from narrow_escape.games.throw_me_the_idol.view import ExpeditionView, TeamView, TokenView


def imagine(setup: Setup[Options, Components], sight: Sight, moment: Moment) -> Expedition:
    if sight.view["phase"] == "challenge":
        raise SetupError("a Daring Challenge cannot be imagined, only the Temple Race")
    view, game = typed(sight.view, ExpeditionView), Expedition.of(setup)
    if view.phase != "over":
        _recall_parts(game, sight.events)
    game.phase, game.round, game.race_winners = view.phase, view.round, view.race_winners
    game.race_starts = view.deadline or view.now
    game.wrong_cards, game.arcade_scores = view.wrong_cards, view.arcade_scores
    game.winning_teams = tuple(sorted({seat % 2 for seat in view.winners or ()}))
    game.tokens_face_up = view.phase == "over" and setup.options.arcade is None
    for team, seen in zip(game.teams, view.teams, strict=True):
        team.explorer, team.is_ready = seen.explorer, seen.ready
        _lay_cards(team.track, seen, moment.chance)
        if not team.track.judged_as_it_goes:
            team.track.unmatched = _unmatched(seen, sight.events)
    _deal_tokens(game, view.teams, sight.events, moment.chance)
    return game


def _recall_parts(game: Expedition, events: Sequence[Plain]) -> None:
    """Who has explored, who has taken a challenge, and which challenges have been drawn."""
    rosters = [team.roster for team in game.teams]
    cast: list[list[int]] = [[], []]
    for event in events:
        match event["kind"]:
            case "round_began":
                game.round = event["round"]
            case "race_began":
                for roster, seat in zip(rosters, event["explorers"], strict=True):
                    roster.explorers.append(seat)
            case "challenge_began":
                entry = challenges.draw_named(game.contest, event["card"])
                cast = [roster.propose_challengers(entry.per_team) for roster in rosters]
            case "picked" if event["role"] == "challenger":
                seat, team = event["seat"], event["seat"] % 2
                cast[team] = rosters[team].with_challenger(cast[team], seat, game.round) or [seat]
            case "challenge_ended":
                for roster, seats in zip(rosters, cast, strict=True):
                    roster.challengers += seats


def _lay_cards(track: Track, seen: TeamView, chance: Chance) -> None:
    """What is neither in the path nor in sight is in the deck, or in a row that is face down."""
    cards = track.layout.grid.cards
    track.layout, track.chamber = Layout.of(cards, seen.table, seen.path), seen.chamber
    in_sight = {*seen.row, *(placement.card for placement in seen.path)}
    hidden = chance.shuffled(card for card in range(len(cards)) if card not in in_sight)
    track.deck, track.row = hidden[: seen.deck], seen.row + hidden[seen.deck :]


def _unmatched(seen: TeamView, events: Sequence[Plain]) -> set[int]:
    """The path alone does not say: the card that one matched may have been recycled since."""
    matched: dict[int, bool] = {}
    for event in reversed(events):
        kind, is_ours = event["kind"], event.get("seat") in seen.seats
        if kind == "round_began" or (kind == "restarted" and is_ours):
            break
        if kind == "placed" and is_ours:
            matched.setdefault(event["card"], event["matched"])
    return {laid.card for laid in seen.path if not matched.get(laid.card, True)}


def _deal_tokens(
    game: Expedition, teams: list[TeamView], events: Sequence[Plain], chance: Chance
) -> None:
    """A pile is refilled when it runs out, so each pileful of tokens holds each number once."""
    earned = _in_order_of_earning(teams, events)
    for kind in get_args(Kind):
        full = getattr(game.box.tokens, kind)
        tokens = [token for token in earned if token.kind == kind]
        for first in range(0, len(tokens), len(full)):
            pileful, pile = tokens[first : first + len(full)], list(full)
            for token in pileful:
                if token.value is not None:
                    pile.remove(token.value)
            for token in pileful:
                if token.value is None:
                    token.value = pile.pop(chance.below(len(pile)))
            game.piles[kind] = pile
    for team, seen in zip(game.teams, teams, strict=True):
        team.tokens = [Token(token.kind, token.value or 0) for token in seen.tokens]


def _in_order_of_earning(teams: list[TeamView], events: Sequence[Plain]) -> list[TokenView]:
    """Any whose events the sight has missed count as the earliest."""
    left = [team.tokens.copy() for team in teams]
    newest_first = [
        left[event["team"]].pop()
        for event in reversed(events)
        if event["kind"] == "earned"
        for _ in event["tokens"]
    ]
    return [*left[0], *left[1], *reversed(newest_first)]
