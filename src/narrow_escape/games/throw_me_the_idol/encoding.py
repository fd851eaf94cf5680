"""One Temple Race as numbers, for learning agents. `docs/lab.md` lists them."""

from collections.abc import Sequence
from struct import Struct

from narrow_escape.core.encoding import Encoding
from narrow_escape.core.errors import SetupError
from narrow_escape.core.match import Match
from narrow_escape.core.rules import Move, Setup
from narrow_escape.games.throw_me_the_idol.box import Components, Options
from narrow_escape.games.throw_me_the_idol.moves import Ready
from narrow_escape.games.throw_me_the_idol.race.layout import grid_of
from narrow_escape.games.throw_me_the_idol.race.moves import Draw, Place, Recycle, Restart, TakeBack
from narrow_escape.games.throw_me_the_idol.race.track import Track
from narrow_escape.games.throw_me_the_idol.state import Expedition, Team

IN_ROW, IN_PATH, NEWEST = 1, 2, 3
_FIELDS = 4
_pack = Struct(f"{_FIELDS}B").pack_into
_OTHER_MOVES = (Draw(), TakeBack(), Recycle(), Restart())


class RaceEncoding(Encoding):
    def __init__(self, setup: Setup[Options, Components]) -> None:
        if setup.options.arcade is not None:
            raise SetupError("the environment is a race, and an arcade game has none")
        box = setup.components
        grid = grid_of(box.cards, box.table)
        is_judged = setup.options.judge == "as-you-go"
        self._joints = grid.matching_joints if is_judged else len(grid.joints)
        super().__init__((), size=2 * _FIELDS * len(box.cards))
        self.count = self._joints + len(_OTHER_MOVES)
        self._corner = box.table.x[0], box.table.y[0]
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
        teams = match.state.teams
        return self._side(teams[seat % 2]) + self._side(teams[1 - seat % 2])

    def mask(self, match: Match, seat: int) -> bytearray:
        track: Track = match.state.teams[seat % 2].track
        mask = bytearray(self._joints)
        joints = track.layout.open_joints(track.row, matching=track.judged_as_it_goes)
        for joint in joints:
            mask[joint] = 1
        is_stuck = not (joints and track.judged_as_it_goes) and track.is_stuck
        mask.extend((track.can_draw, track.can_take_back, track.can_recycle, is_stuck))
        return mask

    def move(self, match: Match, seat: int, action: int) -> Move | None:
        if action >= self._joints:
            return _OTHER_MOVES[action - self._joints]
        spot = match.state.teams[seat % 2].track.layout.placement(action)
        return spot and Place(spot.card, spot.x, spot.y, spot.turn)

    def _side(self, team: Team) -> bytearray:
        track, moves_made, numbers = self._seen[team.explorer % 2]
        if track is team.track and moves_made == team.moves_made:
            return numbers
        track, numbers = team.track, bytearray(self.size // 2)
        left, bottom = self._corner
        for card in track.row:
            numbers[card * _FIELDS] = IN_ROW
        for laid in track.layout.path:
            at = laid.card * _FIELDS
            _pack(numbers, at, IN_PATH, laid.x - left, laid.y - bottom, laid.turn)
        numbers[at] = NEWEST
        self._seen[team.explorer % 2] = track, team.moves_made, numbers
        return numbers
