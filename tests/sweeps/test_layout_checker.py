"""The layout checker finds each kind of fault, and passes what is sound."""

import pytest

from tests.support.layout import assert_laid_out, layout_faults

STYLE = """<!doctype html><style>
body { margin: 0; font: 16px sans-serif }
button { width: 100px; height: 50px; font: inherit }
.table, .backdrop, .veil { position: fixed; inset: 0 }
.patch { position: absolute; top: 0; left: 60px; width: 90px; height: 50px }
.dots { overflow: hidden; white-space: nowrap; text-overflow: ellipsis }
</style>"""
GO = "<button>Go</button>"
LONG = f"<div style='height: 200px; overflow: auto'><div style='height: 900px'></div>{GO}</div>"
NAME = "Maximiliana Featherstonehaugh"

FAULTY = {
    "a button below a screen that does not scroll": (
        "off the screen",
        f"<div class=table style='top: 620px'>{GO}</div>",
    ),
    "a button in too low a box": ("cut", f"<div style='height: 40px; overflow: hidden'>{GO}</div>"),
    "words in too low a box": (
        "cut",
        f"<p style='width: 99px; height: 20px; overflow: clip'>{NAME}",
    ),
    "words that leave their button": ("cut", f"<button style='white-space: pre'>{NAME}</button>"),
    "a name of five letters and dots": ("cut", f"<p class=dots style='width: 55px'>{NAME}"),
    "a clear sheet that takes the taps": ("covered", f"{GO}<div class=patch></div>"),
    "a label that lets taps through": (
        "covered",
        f"{GO}<div class=patch style='background: red; pointer-events: none'></div>",
    ),
    "words over words": ("covered", f"<div>{NAME}</div><div class=patch>Round two</div>"),
    "a low button": ("small", "<button style='height: 43px'>Go</button>"),
    "small print": ("tiny", "<p style='font-size: 9px'>Go"),
    "a squeezed word": ("broken", "<p style='width: 30px; overflow-wrap: anywhere'>Ready"),
    "a list that scrolls in play": ("scrolls", f"<div class=table>{LONG}</div>"),
    "a page wider than the screen": ("scrolls", "<div style='width: 400px; height: 9px'></div>"),
    "a fault in a dialog": (
        "small",
        "<div class=backdrop><div aria-modal=true><button style='width: 30px'></button>",
    ),
}
SOUND = {
    "a page that scrolls down to its button": f"<div style='height: 900px'></div>{GO}",
    "a dialog that scrolls, over a game": (
        f"<div class=table>{GO}</div><div class=backdrop><div aria-modal=true>{LONG}"
    ),
    "a game under its veil": f"<div class=table>{GO}<div class=veil style='background: red'>",
    "a long name that ends in dots": f"<p class=dots style='width: 120px'>{NAME}",
    "a small piece with a wider apron": (
        "<style>button::after { content: ''; position: absolute; inset: -9px }</style>"
        "<button style='position: relative; margin: 9px; height: 36px'></button>"
    ),
    "a disabled button under a panel": "<button disabled>Go</button><div class=patch>Wait</div>",
    "a hidden button": "<button style='height: 9px; visibility: hidden'>Go</button>",
    "a link in a sentence": "<p>Read <a href=#rules>the rules</a>.",
}


@pytest.fixture(scope="module")
def page(browser):
    return browser.new_page(viewport={"width": 360, "height": 640})


@pytest.mark.parametrize(("kind", "markup"), FAULTY.values(), ids=FAULTY)
def test_each_kind_of_fault_is_found(page, kind, markup):
    page.set_content(STYLE + markup)
    assert {fault.split(":")[0] for fault in layout_faults(page)} == {kind}


@pytest.mark.parametrize("markup", SOUND.values(), ids=SOUND)
def test_a_sound_page_passes(page, markup):
    page.set_content(STYLE + markup)
    assert layout_faults(page) == []


def test_a_fault_is_reported_with_the_sizes_that_have_it(page):
    page.set_content(f"{STYLE}<div class=table style='top: 300px'><button></button></div>")
    with pytest.raises(AssertionError, match=r'^568x320 off the screen: button ""\s*($|assert)'):
        assert_laid_out(page)
    assert page.viewport_size == {"width": 360, "height": 640}
