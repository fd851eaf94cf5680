"""Finds what cannot be seen or reached on a page: in the top dialog, if one is open.

| Kind | A control or a word that |
|---|---|
| off the screen | no scrolling brings into view |
| cut | leaves a box that clips it, or its own button; a name may end in dots after nine letters |
| covered | lies under something that hides it or takes its taps |
| small | is a target under 44 px |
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


def layout_faults(page):
    """Lines of "kind: what", at the page's present size. Open the page with reduced motion."""
    return page.evaluate(_CHECK)


def assert_laid_out(page, sizes=SIZES):
    """Fail on any fault at any of `sizes`. The page then has the size that it had."""
    before = page.viewport_size
    faults = []
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        faults += [f"{width}x{height} {fault}" for fault in layout_faults(page)]
    page.set_viewport_size(before)
    assert not faults, "\n".join(faults)
