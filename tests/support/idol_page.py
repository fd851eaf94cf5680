"""A player's fingers on the Temple Race."""

from playwright.sync_api import expect

_ON_SCREEN = """(world, [x, y]) => {
    const point = new DOMPoint(x * 100, -y * 100).matrixTransform(world.getScreenCTM());
    const reachable = document.elementFromPoint(point.x, point.y)?.closest(".idol-board");
    return { x: point.x, y: point.y, visible: reachable === world.ownerSVGElement };
}"""


def middle(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def fingers_on(page):
    """A function that sends a touch event with a finger at each of its points."""
    session = page.context.new_cdp_session(page)

    def touch(kind, points):
        fingers = [point | {"id": finger} for finger, point in enumerate(points)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    return touch


class Side:
    def __init__(self, page, team):
        self.page = page
        self.element = page.locator(f".idol-side[data-team='{team}']")

    def slot(self, card):
        return self.element.locator(f".idol-slot[data-card='{card}']")

    def laid(self, card):
        return self.element.locator(f".idol-laid[data-card='{card}']")

    def button(self, name):
        return self.element.get_by_role("button", name=name)

    def spot(self, move):
        """Where the middle of the card belongs on screen, zooming out if that is out of sight."""
        dx, dy = [(1, 0), (0, 1), (-1, 0), (0, -1)][move["turn"]]
        cell = [move["x"] + dx / 2, move["y"] + dy / 2]
        world = self.element.locator(".idol-world")
        if not world.evaluate(_ON_SCREEN, cell)["visible"]:
            self.button("See the whole way").press("Enter")
        point = world.evaluate(_ON_SCREEN, cell)
        return {"x": point["x"], "y": point["y"]}

    def turn(self, move):
        """Taps the card until it is in hand and lies the right way; returns where it is."""
        slot = self.slot(move["card"])
        expect(slot).to_be_visible()
        point = middle(slot)
        taps = (move["turn"] - int(slot.get_attribute("data-turn"))) % 4
        for _ in range(taps + (slot.get_attribute("aria-pressed") == "false")):
            self.page.mouse.click(**point)
        return point

    def drag(self, move):
        start, end = self.turn(move), self.spot(move)
        mouse = self.page.mouse
        mouse.move(**start)
        mouse.down()
        mouse.move(**end)
        mouse.up()

    def play(self, move):
        if move["do"] == "place":
            self.drag(move)
        else:
            names = {"draw": "Turn over a card", "recycle": "Pick up two", "restart": "start over"}
            self.button(names[move["do"]]).first.click()
