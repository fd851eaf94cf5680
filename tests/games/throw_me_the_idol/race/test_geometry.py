"""The fast layout against a plain check that turns each card point by point."""

from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from narrow_escape.games.throw_me_the_idol.race.geometry import Area, Placement, doorways
from narrow_escape.games.throw_me_the_idol.race.layout import Layout

# In half cells from the middle of the left half, so a doorway is the middle of an edge.
HALVES = [(0, 0), (2, 0)]
DOORS = [(0, 1), (2, 1), (3, 0), (2, -1), (0, -1), (-1, 0)]


def points(placement, offsets):
    for _ in range(placement.turn):
        offsets = [(-y, x) for x, y in offsets]
    return [(2 * placement.x + x, 2 * placement.y + y) for x, y in offsets]


def cells(area):
    return list(product(range(area.x[0], area.x[1] + 1), range(area.y[0], area.y[1] + 1)))


def judge(cards, table, path, placement):
    """Whether it has room, whether it then touches, and the symbols that then match."""
    taken = {half for laid in path for half in points(laid, HALVES)}
    free = {(2 * x, 2 * y) for x, y in cells(table)} - taken
    if not free.issuperset(points(placement, HALVES)):
        return False, False, set()
    own = dict(zip(points(placement, DOORS), cards[placement.card], strict=True))
    pairs = [
        (own[door], symbol)
        for laid in path
        for door, symbol in zip(points(laid, DOORS), cards[laid.card], strict=True)
        if door in own
    ]
    return True, bool(pairs), {mine for mine, theirs in pairs if mine == theirs}


def placements(card, table):
    around = Area((table.x[0] - 1, table.x[1] + 1), (table.y[0] - 1, table.y[1] + 1))
    return [Placement(card, x, y, turn) for x, y in cells(around) for turn in range(4)]


@st.composite
def positions(draw):
    """Cards strewn over a small table, gaps and all, and one card that is left over."""
    card = st.tuples(*[st.sampled_from("abcd")] * 6)
    cards = tuple(draw(st.lists(card, min_size=2, max_size=6)))
    low, high = st.integers(-2, 0), st.integers(1, 3)
    table = Area((draw(low), draw(high)), (draw(low), draw(high)))
    path = []
    for number in range(1, len(cards)):
        x, y = draw(st.sampled_from(cells(table)))
        placement = Placement(number, x, y, draw(st.integers(0, 3)))
        if judge(cards, table, path, placement)[0]:
            path.append(placement)
    return cards, table, path


@settings(max_examples=60)
@given(positions())
def test_every_placement_is_judged_as_a_brute_force_check_judges_it(position):
    layout = Layout.of(*position)
    touching, correct = [], []
    for placement in placements(0, position[1]):
        has_room, touches, symbols = judge(*position, placement)
        assert layout.has_room(placement) == has_room
        if has_room:
            assert layout.meets(placement, matching=False) == touches
            assert layout.meets(placement, matching=True) == bool(symbols)
        if symbols:
            assert layout.matched_symbol(placement) in symbols
        touching += [placement] * touches
        correct += [placement] * bool(symbols)
    assert layout.placements([0], matching=False) == touching
    assert layout.placements([0], matching=True) == correct


@settings(max_examples=30)
@given(positions(), st.integers(0, 5))
def test_lifting_a_card_leaves_the_table_as_if_it_was_never_laid(position, number):
    cards, table, path = position
    layout = Layout.of(cards, table, path)
    for lifted in path[number : number + 1]:
        layout.lift(lifted)
    assert layout == Layout.of(cards, table, path[:number] + path[number + 1 :])


@given(st.integers(-6, 6), st.integers(-6, 6), st.integers(0, 3))
def test_distance_is_in_city_blocks_from_the_nearer_half(x, y, turn):
    placement, chamber = Placement(0, x, y, turn), Area((-1, 2), (1, 3))
    assert placement.distance(chamber) == min(
        abs(half_x // 2 - to_x) + abs(half_y // 2 - to_y)
        for half_x, half_y in points(placement, HALVES)
        for to_x, to_y in cells(chamber)
    )


def test_a_turn_is_a_quarter_turn_anticlockwise_and_the_doorways_turn_with_the_card():
    standing = Placement(0, 5, 5, 1)
    assert standing.cells == ((5, 5), (5, 6))
    east, north, west, south = range(4)
    assert doorways(standing, tuple("abcdef")) == {
        (5, 5, west): "a",
        (5, 6, west): "b",
        (5, 6, north): "c",
        (5, 6, east): "d",
        (5, 5, east): "e",
        (5, 5, south): "f",
    }


def test_a_new_box_works_out_a_cards_joints_only_when_it_is_asked_about():
    cards = tuple(product("xy", repeat=6))[:24]
    layout = Layout.of(cards, Area((-40, 40), (-40, 40)), [Placement(0, 0, 0, 0)])
    assert layout.placements([1], matching=True)
    assert (list(layout.grid.matching), list(layout.grid.touching)) == ([1], [])
