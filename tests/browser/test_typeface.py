LETTERS = "àâæçéèêëîïôœùûüÿáíóúñ"
FRENCH_AND_SPANISH = f"{LETTERS}{LETTERS.upper()}¿¡«»…"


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
