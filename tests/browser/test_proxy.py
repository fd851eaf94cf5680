"""Playing through nginx over HTTPS: under a sub-path, and as a tunnel added in mid-evening."""

from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from narrow_escape.core.plain import plain
from tests.support.browser import HOST_NAME, PHONE
from tests.support.pages import (
    a_move,
    assert_accessible,
    drawn_version,
    ending_of,
    wait_until_drawn,
)
from tests.support.proxy import NGINX, proxy
from tests.support.server import Server, free_port
from tests.support.shell import GAME, TITLE, button, join_as, names_in_lobby
from tests.support.valley_page import BRISK, bots_game, make_move, opening_of, record_of

pytestmark = pytest.mark.skipif(not NGINX, reason="needs nginx")


@pytest.fixture(scope="module")
def public_port():
    return free_port()


@pytest.fixture(scope="module")
def public_url(public_port):
    return f"https://{HOST_NAME}:{public_port}/games"


@pytest.fixture(scope="module")
def server(tmp_path_factory, public_port, public_url):
    folder = tmp_path_factory.mktemp("proxy")
    with (
        Server(folder, "--public-url", public_url) as running,
        proxy(folder, running, public_port, "/games"),
    ):
        yield running


def test_a_room_is_made_and_a_guest_is_let_in_through_the_proxy(devices, public_url):
    devices.url = public_url
    host = devices.open()
    button(host, f"With phones: {TITLE}").click()
    code = host.locator(".code").text_content()
    assert host.url.startswith(f"{public_url}/r/{code}")

    guest = devices.open(f"r/{code}", size=PHONE)
    button(host, "Let in").click()
    join_as(guest, "Panda")
    expect(names_in_lobby(host)).to_have_text(["Panda"])


def test_a_game_is_won_on_two_devices_through_the_proxy(server, devices, public_url):
    devices.url = public_url
    wins = (match for match in map(bots_game, range(40)) if match.winners)
    match = min(wins, key=lambda match: len(match.steps))
    live = opening_of(match)
    room = server.plant(record_of(live))
    phones = [devices.open_room(room, [key], size=PHONE, script=BRISK) for key in room.keys]
    for step in match.steps:
        with a_move(phones[step.seat]):
            make_move(phones[step.seat], plain(live.view()), plain(step.move))
        live.redo(step)
    for phone in phones:
        expect(ending_of(phone)).to_contain_text("Everyone escaped!")


def test_a_tunnel_is_taken_with_no_restart_and_a_guest_plays_through_it(devices, tmp_path):
    with Server(tmp_path) as server, proxy(tmp_path, server, free_port()) as tunnel:
        devices.url = server.url
        room = server.create_room(GAME, start=False)
        host = devices.open_room(room, [room.host_key])
        button(host, "More ways to join").click()
        with host.expect_popup() as opened:
            host.get_by_role("link", name="Invite someone far away").click()
        button(host, "Close").click()
        guide = opened.value
        guide.get_by_label("The tunnel's address").fill(tunnel)
        assert_accessible(guide)
        button(guide, "Use this address").click()
        expect(host.locator(".invitation")).to_contain_text(tunnel.removeprefix("https://"))
        link = unquote(host.locator(".qr").get_attribute("src").partition("text=")[2])
        assert link.startswith(f"{tunnel}/r/{room.code}#")

        devices.url = tunnel
        guest = devices.open(link.removeprefix(tunnel), size=PHONE)
        join_as(guest, "Panda")
        expect(names_in_lobby(host)).to_have_text(["Panda"])

        devices.expect_words("Gran")
        stranger = devices.open(f"r/{room.code}", size=PHONE)
        stranger.get_by_label("Who's there?").fill("Gran")
        button(stranger, "Tell the host").click()
        button(host.locator(".caller", has_text="Gran is at the door"), "Let in").click()
        expect(stranger.get_by_text("Pick your character")).to_be_visible()

        button(host, "Start").click()
        with server.connect(room.code, room.host_key) as watcher:
            watcher.until(lambda state: state["status"] == "playing")
            with a_move(guest):
                make_move(guest, watcher.view, {"do": "roll"})
            assert watcher.until(lambda state: state["view"]["die"] is not None)["events"]
        wait_until_drawn(host, drawn_version(guest))
        devices.close()
