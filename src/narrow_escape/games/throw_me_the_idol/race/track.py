"""One team's side of a race: its cards, and what may be done with them."""

from operator import methodcaller
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from narrow_escape.core.chance import Chance
from narrow_escape.core.errors import IllegalMove, shown
from narrow_escape.games.throw_me_the_idol.race.geometry import Area, Placement
from narrow_escape.games.throw_me_the_idol.race.layout import Layout
from narrow_escape.games.throw_me_the_idol.race.moves import (
    Draw,
    Place,
    RaceMove,
    Recycle,
    Restart,
    TakeBack,
)
from narrow_escape.games.throw_me_the_idol.words import words

ROW = 3
RECYCLED = 2


class Track(Struct, kw_only=True):
    layout: Layout
    chamber: Area
    judged_as_it_goes: bool
    refills_itself: bool
    row: list[int] = []
    deck: list[int] = []
    """Secret. The last card is the top one."""
    unmatched: set[int] = set()
    """The cards of the path that matched nothing when they were placed."""

    def copy(self) -> Self:
        return replace(
            self,
            layout=self.layout.copy(),
            row=self.row.copy(),
            deck=self.deck.copy(),
            unmatched=self.unmatched.copy(),
        )

    @property
    def path(self) -> list[Placement]:
        return self.layout.path

    @property
    def distance(self) -> int:
        """How many cells the path still has to cover; 0 once it has reached the chamber."""
        return min(placement.distance(self.chamber) for placement in self.path)

    @property
    def wrong_cards(self) -> list[int]:
        return [placement.card for placement in self.path if placement.card in self.unmatched]

    @property
    def can_draw(self) -> bool:
        return bool(self.deck) and len(self.row) < ROW

    @property
    def can_take_back(self) -> bool:
        return len(self.layout.path) > 1

    @property
    def can_recycle(self) -> bool:
        return not self.deck and not self.row

    @property
    def is_stuck(self) -> bool:
        return (
            bool(self.row)
            and not self.can_draw
            and not self.layout.open_joints(self.row, matching=True)
        )

    def placements(self) -> list[Place]:
        found = self.layout.placements(self.row, matching=self.judged_as_it_goes)
        return [Place(spot.card, spot.x, spot.y, spot.turn) for spot in found]

    def other_moves(self) -> list[RaceMove]:
        """All that the Explorer may do but place a card."""
        allowed: list[tuple[RaceMove, bool]] = [
            (Draw(), self.can_draw),
            (TakeBack(), self.can_take_back),
            (Recycle(), self.can_recycle),
            (Restart(), self.is_stuck),
        ]
        return [move for move, is_allowed in allowed if is_allowed]

    def check(self, move: RaceMove) -> None:
        match move:
            case Place():
                self._check_placement(move.placement)
            case Draw() if self.refills_itself:
                raise IllegalMove(words("refusals.race.refills_itself"))
            case Draw() if not self.deck:
                raise IllegalMove(words("refusals.race.deck_empty"))
            case Draw() if not self.can_draw:
                raise IllegalMove(words("refusals.race.row_full"))
            case TakeBack() if not self.can_take_back:
                raise IllegalMove(words("refusals.race.only_card"))
            case Recycle() if not self.can_recycle:
                raise IllegalMove(words("refusals.race.cards_left"))
            case Restart() if not self.is_stuck:
                raise IllegalMove(words("refusals.race.not_stuck"))

    def set_course(self, table: Area, chamber: Area) -> None:
        self.layout = Layout.of(self.layout.grid.cards, table, self.path)
        self.chamber = chamber

    def deal(self, chance: Chance) -> None:
        grid = self.layout.grid
        self.deck = chance.shuffled(range(len(grid.cards)))
        self.layout = Layout.of(grid.cards, grid.table, [Placement(self.deck.pop(), 0, 0, 0)])
        self.row = [self.deck.pop() for _ in range(ROW)]
        self.unmatched = set()

    def place(self, placement: Placement) -> None:
        if not self.judged_as_it_goes and not self.layout.meets(placement, matching=True):
            self.unmatched.add(placement.card)
        self.row.remove(placement.card)
        self.layout.lay(placement)
        while self.refills_itself and self.can_draw:
            self.draw()

    def draw(self) -> None:
        self.row.append(self.deck.pop())

    def take_back(self) -> int:
        return self._pick_up(self.path[-1])

    def recycle(self) -> tuple[int, ...]:
        """Pick up the cards furthest from the chamber; the sort is stable, so older ones first."""
        furthest = sorted(self.path, key=methodcaller("distance", self.chamber), reverse=True)
        return tuple(map(self._pick_up, furthest[:RECYCLED]))

    def _pick_up(self, placement: Placement) -> int:
        self.layout.lift(placement)
        self.unmatched.discard(placement.card)
        self.row.append(placement.card)
        return placement.card

    def _check_placement(self, placement: Placement) -> None:
        if placement.card not in self.row:
            raise IllegalMove(words("refusals.race.not_in_row", card=shown(placement.card)))
        layout = self.layout
        if not layout.has_room(placement):
            if layout.is_inside(placement):
                raise IllegalMove(words("refusals.race.covers"))
            raise IllegalMove(words("refusals.race.overhangs"))
        if not layout.meets(placement, matching=self.judged_as_it_goes):
            if layout.meets(placement, matching=False):
                raise IllegalMove(words("refusals.race.no_match"))
            raise IllegalMove(words("refusals.race.apart"))
