"""One Temple Race as numbers, for learning agents. `docs/lab.md` lists them."""

from collections.abc import Sequence

from narrow_escape.core.encoding import Encoding
from narrow_escape.core.errors import SetupError
from narrow_escape.core.match import Match
from narrow_escape.core.rules import Move, Setup
from narrow_escape.games.throw_me_the_idol.box import Components, Options
from narrow_escape.games.throw_me_the_idol.moves import Ready
from narrow_escape.games.throw_me_the_idol.race.geometry import Placement
from narrow_escape.games.throw_me_the_idol.race.layout import Grid, Layout
from narrow_escape.games.throw_me_the_idol.race.moves import Draw, Place, Recycle, Restart, TakeBack
from narrow_escape.games.throw_me_the_idol.race.track import Track
from narrow_escape.games.throw_me_the_idol.state import Expedition

IN_ROW, IN_PATH, NEWEST = 1, 2, 3
_FIELDS = 4
_OTHER_MOVES = (Draw(), TakeBack(), Recycle(), Restart())


class RaceEncoding(Encoding):
    def __init__(self, setup: Setup[Options, Components]) -> None:
        if setup.options.arcade is not None:
            raise SetupError("the environment is a race, and an arcade game has none")
        box = setup.components
        (left, right), (bottom, top) = box.table.x, box.table.y
        empty = Layout.of(box.cards, box.table, ())
        self._placements = [
            placement
            for card in range(len(box.cards))
            for x in range(left, right + 1)
            for y in range(bottom, top + 1)
            for turn in range(4)
            if empty.has_room(placement := Placement(card, x, y, turn))
        ]
        places = [Place(each.card, each.x, each.y, each.turn) for each in self._placements]
        actions: list[Move] = [*_OTHER_MOVES, *places]
        super().__init__(actions, size=2 * _FIELDS * len(box.cards))
        self._corner = left, bottom
        self._actions_by_spot: dict[Grid, dict[int, int]] = {}
        # Only one side changes in a step, so the other's numbers are kept.
        self._seen: list[tuple[Track | None, int, bytearray]] = [(None, 0, bytearray())] * 2

    def agents(self, match: Match) -> Sequence[int]:
        game: Expedition = match.state
        explorers = [team.explorer for team in game.teams]
        for seat in explorers:
            match.play(seat, Ready())
        match.advance(game.race_starts)
        return explorers

    def winners(self, match: Match) -> list[int] | None:
        game: Expedition = match.state
        return None if game.race_winners is None else [game.teams[game.race_winners].explorer]

    def observe(self, match: Match, seat: int) -> bytearray:
        return self._side(match.state, seat % 2) + self._side(match.state, 1 - seat % 2)

    def mask(self, match: Match, seat: int) -> bytearray:
        track: Track = match.state.team_of(seat).track
        mask = bytearray(len(self.actions))
        grid = track.layout.grid
        actions = self._actions_by_spot.get(grid) or self._number_spots(grid)
        spots = track.layout.spots(track.row, matching=track.judged_as_it_goes)
        for spot in spots:
            mask[actions[spot]] = 1
        has_match = track.judged_as_it_goes and bool(spots)
        mask[:4] = (
            track.can_draw,
            track.can_take_back,
            track.can_recycle,
            not has_match and track.is_stuck,
        )
        return mask

    def _number_spots(self, grid: Grid) -> dict[int, int]:
        """A shorter way has a shorter table, and so a grid of its own."""
        self._actions_by_spot[grid] = {
            grid.spot(placement): action
            for action, placement in enumerate(self._placements, len(_OTHER_MOVES))
            if (placement.x, placement.y) in grid.table
        }
        return self._actions_by_spot[grid]

    def _side(self, game: Expedition, number: int) -> bytearray:
        team = game.teams[number]
        track, moves_made, numbers = self._seen[number]
        if track is team.track and moves_made == team.moves_made:
            return numbers
        track, numbers = team.track, bytearray(self.size // 2)
        left, bottom = self._corner
        for card in track.row:
            numbers[card * _FIELDS] = IN_ROW
        for laid in track.path:
            at = laid.card * _FIELDS
            numbers[at] = IN_PATH
            numbers[at + 1] = laid.x - left
            numbers[at + 2] = laid.y - bottom
            numbers[at + 3] = laid.turn
        numbers[at] = NEWEST
        self._seen[number] = track, team.moves_made, numbers
        return numbers
