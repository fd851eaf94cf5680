"""Where a card's page repeats its judge, the two agree on what bots of every level do."""

from itertools import product
from random import Random

from narrow_escape.core.plain import plain
from narrow_escape.games.throw_me_the_idol.challenges.card import Terms, find_card
from narrow_escape.games.throw_me_the_idol.challenges.cards.spider_brush import DWELL
from narrow_escape.games.throw_me_the_idol.challenges.deck import TWELVE
from narrow_escape.games.throw_me_the_idol.challenges.inputs.trace import MOST_TICKS, TICK
from narrow_escape.games.throw_me_the_idol.challenges.rehearsal import rehearse
from narrow_escape.games.throw_me_the_idol.challenges.tries import deal
from tests.support.node import call_js

PAGES = "games/throw_me_the_idol/web/challenges"


def tries_of(name):
    card = find_card(name)
    ways = product(range(3), (False, True), (False, True), ("easy", "normal", "expert"))
    return [
        rehearse(
            card,
            deal(card, Terms(number=number, edge=edge, gentle=gentle), seed),
            skill,
            Random(seed),
        )
        for seed, (number, edge, gentle, skill) in enumerate(ways)
    ]


def on_page(name, function, tries):
    return call_js(f"{PAGES}/cards/{name}.js", function, plain([each.trial for each in tries]))


def traced(name, course, tries):
    """The page's state, with its tick, where it takes the first input to end."""
    function = f"""(card, {{ params, inputs: [{{ points }}] }}) => {{
        const course = card.{course}(params);
        let [state, tick] = [course.state, 0];
        while (!state.done && points[tick + 1]) {{
            tick++;
            state = course.advance(state, points[tick], tick, points[tick - 1]);
        }}
        return {{ ...state, tick }};
    }}"""
    return zip(on_page(name, function, tries), tries, strict=True)


def test_the_page_counts_the_bumps_and_the_time_of_a_boulder_run():
    tries = tries_of("boulder-run")
    assert any(each.verdict.show["bumps"] for each in tries)
    for page, each in traced("boulder-run", "courseOf", tries):
        tunnel, verdict = each.trial.params, each.verdict
        assert page["bumps"] == verdict.show["bumps"]
        assert (page["stretch"] == len(tunnel.line) - 2) == verdict.success
        if verdict.success:
            time = page["tick"] * TICK + page["bumps"] * tunnel.penalty - tunnel.start
            assert time == verdict.show["time"]


def test_the_idol_falls_on_the_page_at_the_tick_that_is_judged():
    for page, each in traced("idol-balance", "courseOf", tries_of("idol-balance")):
        assert page["tick"] * TICK == each.verdict.show["held"]
        assert page["done"] or page["tick"] == MOST_TICKS


def flicked():
    return [each for each in tries_of("spider-brush") if len(each.trial.inputs) == 2]


def test_the_torch_finds_the_same_spiders_on_the_page():
    for page, each in traced("spider-brush", "searchOf", flicked()):
        found = [spider for spider, ticks in enumerate(page["light"]) if ticks == DWELL]
        assert found == each.trial.handed["found"]


def test_flicks_hit_the_same_spiders_on_the_page():
    tries = flicked()
    hits = """({ chaseOf }, { params, handed, inputs }) =>
        [...chaseOf(params, handed.found).hits(inputs[1].spots).keys()]"""
    assert {each.verdict.success for each in tries} == {False, True}
    assert on_page("spider-brush", hits, tries) == [each.verdict.show["off"] for each in tries]


def test_the_page_follows_the_idol_to_the_same_urn():
    tries = tries_of("tarantula-bluff")
    urn = "({ follow }, { handed }) => follow(handed.start, handed.swaps)"
    assert on_page("tarantula-bluff", urn, tries) == [each.verdict.show["idol"] for each in tries]


def test_the_arcade_lists_the_deck():
    [listed] = call_js(f"{PAGES}/arcade/listing.js", "({ CARDS }) => CARDS", [None])
    assert listed == [
        {"id": card.id, "shape": card.shape, "perTeam": card.per_team} for card in TWELVE.values()
    ]
