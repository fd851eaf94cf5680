"""Finds what cannot be seen or reached on a page: in the top dialog, if one is open.

| Kind | A control or a word that |
|---|---|
| off the screen | no scrolling brings into view |
| cut | leaves a box that clips it, or its own button; a name may end in dots after nine letters |
| covered | lies under something that hides it or takes its taps, unless it is disabled |
| small | is a target under 44 px, unless it is disabled |
| tiny | is set under 10 px |
| broken | is a word of up to twelve letters, split over two lines |
| scrolls | is in a box that scrolls sideways, or in play scrolls at all |
"""

from pathlib import Path

SIZES = [
    (320, 568),
    (360, 640),
    (568, 320),
    (844, 390),
    (768, 1024),
    (820, 1106),
    (1024, 768),
    (1920, 1080),
]

_CHECK = Path(__file__).with_suffix(".js").read_text("utf-8")


def layout_faults(page, part=None):
    """Lines of "kind: what", at the page's present size; `part` selects less than the page.

    Open the page with reduced motion.
    """
    return page.evaluate(_CHECK, part)


def faults_at_sizes(page, sizes=SIZES):
    """The faults of each size that has any. The page then has the size that it had."""
    before = page.viewport_size
    # A clear page is laid out but not painted, which halves the cost.
    page.evaluate("document.documentElement.style.opacity = 0")
    found = {}
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        if faults := layout_faults(page):
            found[width, height] = faults
    page.set_viewport_size(before)
    page.evaluate("document.documentElement.style.opacity = ''")
    return found


def fault_lines(found):
    return [f"{w}x{h} {fault}" for (w, h), faults in found.items() for fault in faults]


def assert_laid_out(page, sizes=SIZES):
    lines = fault_lines(faults_at_sizes(page, sizes))
    assert not lines, "\n".join(lines)
