"""The page snaps and marks cards by its own copy of the geometry, which must match the rules'."""

from copy import deepcopy
from itertools import product
from random import Random

import pytest

from narrow_escape.core.chance import Chance
from narrow_escape.core.components import default_components
from narrow_escape.core.plain import plain
from narrow_escape.games.throw_me_the_idol import KIT
from narrow_escape.games.throw_me_the_idol.box import PERCENT_OF_WAY, course
from narrow_escape.games.throw_me_the_idol.race.geometry import Placement
from narrow_escape.games.throw_me_the_idol.race.layout import Layout
from narrow_escape.games.throw_me_the_idol.race.track import Track
from tests.support.node import call_js


def track_from(seed):
    """A race after random moves, gaps and wrong cards included. Some boxes repeat few symbols."""
    random, box = Random(seed), default_components(KIT.rules)
    few = tuple(tuple(random.choices("abc", k=6)) for _ in range(5))
    table, chamber = course(box, random.choice(list(PERCENT_OF_WAY)))
    track = Track(
        layout=Layout.of(random.choice([box.cards, few]), table, ()),
        chamber=chamber,
        judged_as_it_goes=random.random() < 0.5,
        refills_itself=True,
    )
    track.deal(Chance(seed))
    for _ in range(random.randrange(30)):
        if places := track.placements():
            track.place(random.choice(places).placement)
        if track.can_recycle:
            track.recycle()
    return track


def spots_for(track):
    """Every way to put the row's first card on the table, or just over its edge."""
    table = track.layout.grid.table
    columns, rows = (range(low - 1, high + 2) for low, high in (table.x, table.y))
    return [Placement(track.row[0], *spot) for spot in product(columns, rows, range(4))]


@pytest.fixture(scope="module")
def tracks():
    return [track_from(seed) for seed in range(40)]


def ask_page(tracks, expression):
    function = f"""({{ Layout, distance, recycled }}, side) => {{
        const {{ cards, table, path, row, chamber, spots }} = side;
        const layout = new Layout(cards, table, path);
        return {expression};
    }}"""
    cases = [
        {
            "cards": track.layout.grid.cards,
            "table": track.layout.grid.table,
            "path": track.path,
            "row": track.row,
            "chamber": track.chamber,
            "spots": spots_for(track),
        }
        for track in tracks
    ]
    return call_js("games/throw_me_the_idol/web/race/geometry.js", function, plain(cases))


def test_the_page_agrees_on_where_a_card_has_room_touches_and_matches(tracks):
    def judge(layout, spot):
        has_room = layout.has_room(spot)
        meets = [has_room and layout.meets(spot, matching=matching) for matching in (False, True)]
        return [layout.is_inside(spot), has_room, *meets]

    verdicts = """spots.map((spot) => [
        layout.isInside(spot),
        layout.isFree(spot),
        layout.isBeside(spot),
        layout.isFree(spot) && layout.joints(spot).length > 0,
    ])"""
    for track, said in zip(tracks, ask_page(tracks, verdicts), strict=True):
        assert said == [judge(track.layout, spot) for spot in spots_for(track)]


def test_the_places_that_glow_are_the_correct_placements(tracks):
    glowing = ask_page(tracks, "row.flatMap((card) => layout.matches(card))")
    assert any(glowing)
    for track, said in zip(tracks, glowing, strict=True):
        correct = track.layout.placements(track.row, matching=True)
        assert sorted(Placement(**spot) for spot in said) == correct


def test_the_page_agrees_on_the_distance_to_the_chamber(tracks):
    distances = ask_page(tracks, "spots.map((spot) => distance(spot, chamber))")
    for track, said in zip(tracks, distances, strict=True):
        assert said == [spot.distance(track.chamber) for spot in spots_for(track)]


def test_the_cards_marked_for_recycling_are_those_that_come_back(tracks):
    marked = ask_page(tracks, "recycled(path, chamber).map(({ card }) => card)")
    assert marked == [list(deepcopy(track).recycle()) for track in tracks]
