"""Following a lesson as a child would: by tapping where the hand points, and nowhere else."""

from playwright.sync_api import expect

_SHOWN = """() => {
    const target = document.querySelector("[data-pointed]");
    const hand = document.querySelector(".lesson-guide > .hand:not([hidden])");
    const { beat, cue } = document.querySelector(".lesson[data-beat]")?.dataset ?? {};
    if (!target || !hand || !cue) return null;
    const [{ x, y }, box] = [hand, target].map((element) => element.getBoundingClientRect());
    window.shown = { target, look: target.outerHTML };
    const miss = Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
    return miss < 2 && { x, y, cue, beat: Number(beat) };
}"""
_HAS_MOVED_ON = """() => {
    const target = document.querySelector("[data-pointed]");
    return target !== shown.target || target.outerHTML !== shown.look;
}"""


def hand_of(page):
    return page.locator(".lesson-guide .hand-arm")


def shown_on(page):
    """The fingertip's `x` and `y` once it has come to rest, and the `beat` and its `cue`."""
    return page.wait_for_function(_SHOWN, polling=50).json_value()


def tap(page, shown):
    page.mouse.click(shown["x"], shown["y"])
    wait_for_hand_to_move(page)


def wait_for_hand_to_move(page):
    page.wait_for_function(_HAS_MOVED_ON, polling=50)


def follow_to(page, cue):
    """Follow the hand until that beat is presented. Returns the names of the beats on the way."""
    met = {}
    while (shown := shown_on(page))["cue"] != cue:
        met[shown["beat"]] = shown["cue"]
        tap(page, shown)
    return list(met.values())


def take_turn(page, until):
    """Follow the hand until the page has gone on to the beat of that number."""
    either = f"""() => Number(document.querySelector(".lesson").dataset.beat) >= {until}
        ? "done" : ({_SHOWN})()"""
    while (shown := page.wait_for_function(either, polling=50).json_value()) != "done":
        tap(page, shown)


def finish(page):
    """Follow the hand to the end, and out of the lesson."""
    cues = follow_to(page, "finale")
    tap(page, shown_on(page))
    expect(page.locator(".lesson")).to_have_count(0)
    return cues
