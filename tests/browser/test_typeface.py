import pytest

from narrow_escape.games import BUILT_IN

LETTERS = "àâæçéèêëîïôœùûüÿáíóúñ"
FRENCH_AND_SPANISH = f"{LETTERS}{LETTERS.upper()}¿¡«»…"
_IN_PLAIN_TYPE = """(all) => all
    .filter((one) => [...one.childNodes].some((node) => /\\p{L}/u.test(node.nodeValue ?? "")))
    .filter((one) => !getComputedStyle(one).fontFamily.includes("Fredoka"))
    .map((one) => one.textContent)"""


def test_headings_and_buttons_are_drawn_in_the_display_typeface_in_french_and_spanish_too(devices):
    devices.expect_words(FRENCH_AND_SPANISH)
    page = devices.open()
    page.get_by_role("button", name="Our family").wait_for()
    page.evaluate(
        """(text) => {
            document.body.innerHTML = `<h2>${text}</h2><button class="button">${text}</button>`;
            document.body.offsetWidth;
            return document.fonts.ready;
        }""",
        FRENCH_AND_SPANISH,
    )
    tools = page.context.new_cdp_session(page)
    tools.send("DOM.enable")
    tools.send("CSS.enable")
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    for selector in ("h2", ".button"):
        node = tools.send("DOM.querySelector", {"nodeId": root, "selector": selector})
        fonts = tools.send("CSS.getPlatformFontsForNode", node)["fonts"]
        assert [(f["familyName"], f["isCustomFont"]) for f in fonts] == [("Fredoka One", True)]


@pytest.mark.parametrize("game", BUILT_IN)
@pytest.mark.sample(1)
def test_a_games_own_buttons_use_it_too(server, devices, game):
    room = server.create_room(game, players=2)
    page = devices.open_room(room, room.keys)
    buttons = ".table :is(button, [role=button]):not(.bar *)"
    parts = page.locator(f"{buttons}, {buttons} *").filter(visible=True)
    assert parts.count()
    assert parts.evaluate_all(_IN_PLAIN_TYPE) == []
