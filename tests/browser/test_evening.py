"""A whole evening: a TV, five players on three devices, all three games, and a restart.

Joining and everything between the games is done by clicking, and so is the opening of each game.
The rest of the moves go over sockets that show only each device's own secret, while the pages
follow. Each game's own tests click through it to the end.
"""

from contextlib import ExitStack

from playwright.sync_api import expect

from narrow_escape import replay
from tests.support.browser import PHONE, TABLET, TV
from tests.support.choosers import at_random, team_zero_wins, without_rerolls
from tests.support.newcomers import SEASONED
from tests.support.pages import ending_of, wait_until_drawn
from tests.support.pseudo_locale import unmarked
from tests.support.shell import button, card_of, choose_setting, join_as, names_in_lobby

CAST = ["Fox", "Frog", "Owl", "Panda", "Lion"]


class Party:
    """The devices of one room, each with a socket that speaks for it."""

    def __init__(self, server, code, tv, pages, sockets):
        self.tv, self.pages = tv, pages
        self.watcher = sockets.enter_context(server.connect(code))
        self.clients = [
            sockets.enter_context(server.connect(code, device=secret_of(page))) for page in pages
        ]

    def start(self):
        button(self.tv, "Start").click()
        self.watcher.until(lambda state: state["status"] == "playing")

    def follow(self, version):
        for client in (self.watcher, *self.clients):
            client.until(lambda state: state["version"] >= version)

    def seats(self):
        """Each seat's listed moves, with its device's page and socket."""
        self.follow(self.watcher.state["version"])
        return [
            (int(seat), moves, page, client)
            for page, client in zip(self.pages, self.clients, strict=True)
            for seat, moves in client.state["legal"].items()
        ]

    def click(self, selector):
        """Whoever must act taps this on their own device."""
        page = next(page for _, moves, page, _ in self.seats() if moves)
        version = self.watcher.state["version"]
        wait_until_drawn(page, version)
        page.locator(selector).first.click(force=True)
        self.follow(version + 1)

    def finish(self, choose):
        """`choose(view, seat, moves)` gives a move, or `None` to let that seat wait."""
        while self.watcher.state["status"] != "over":
            for seat, moves, _, client in self.seats():
                if move := choose(client.view, seat, moves):
                    self.follow(client.move(seat, move)["version"])
                    break
            else:
                self.follow(self.watcher.state["version"] + 1)
        titles = {ending_of(page).locator("h2").text_content() for page in (self.tv, *self.pages)}
        assert len(titles) == 1
        return self.watcher.view["winners"]

    def go_on_to(self, title):
        button(self.tv, "Next game").click()
        button(self.tv, title).click()
        self.watcher.until(lambda state: state["status"] == "lobby")
        for page in self.pages:
            expect(names_in_lobby(page)).to_have_count(len(CAST))
            expect(page.get_by_text("Pick your character")).to_have_count(0)
            expect(card_of(page, "Fox")).to_contain_text("little")


def secret_of(page):
    return page.evaluate("JSON.parse(localStorage.getItem('narrow-escape:device'))")


def gather(devices, code):
    """Three children share the tablet, and two grown-ups have a phone each."""
    pages = [
        devices.open(f"r/{code}", size=size, script=SEASONED) for size in (TABLET, PHONE, PHONE)
    ]
    tablet = pages[0]
    join_as(tablet.locator(".cast"), "Fox", "Little")
    for phone, character in zip(pages[1:], ("Panda", "Lion"), strict=True):
        join_as(phone.locator(".cast"), character)
    for character in ("Frog", "Owl"):
        button(tablet, "Add a player").click()
        join_as(tablet.get_by_role("dialog"), character, "Kid")
    return pages


def test_one_party_plays_all_three_games_and_the_evening_opens_after_a_restart(server, devices):
    tv = devices.open(size=TV)
    button(tv, "With phones: Dinosaur Escape").click()
    code = tv.locator(".code").text_content()
    pages = gather(devices, code)
    expect(names_in_lobby(tv)).to_have_count(len(CAST))
    expect(card_of(tv, "Fox")).to_contain_text("little")

    with ExitStack() as sockets:
        party = Party(server, code, tv, pages, sockets)
        choose_setting(tv, "Hard")
        party.start()
        party.click(".dino-die.dino-next")
        winners = [party.finish(at_random)]

        party.go_on_to("Temple Run")
        choose_setting(tv, "No timer")
        party.start()
        party.click(".tr-idol:enabled")
        winners.append(party.finish(without_rerolls))

        party.go_on_to("Throw Me the Idol")
        choose_setting(tv, "In the living room")
        party.start()
        party.click(".idol-ready")
        winners.append(party.finish(team_zero_wins))

    # A backup of what the last game changed may fall into the gap.
    devices.expect_error(r"ERR_CONNECTION_\w+ .*/api/household")
    server.restart()
    records = [server.request(f"/api/rooms/{code}/record?game={n}").json for n in (1, 2, 3)]
    assert [replay(record).winners for record in records] == winners
    for page in (tv, *pages):
        page.reload()
        ending_of(page).wait_for()
    button(tv, "Awards").click()
    for page in (tv, *pages):
        expect(page.locator(".awards bdi")).to_have_count(len(CAST))
    assert sorted(map(unmarked, tv.locator(".awards bdi").all_text_contents())) == sorted(CAST)
