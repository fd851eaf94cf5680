"""Playing through the nginx location that the manual gives, over HTTPS and under a sub-path."""

import shutil
import socket
import subprocess
import time

import pytest
from playwright.sync_api import expect

from narrow_escape.core.plain import plain
from tests.support.browser import HOST_NAME, PHONE
from tests.support.pages import a_move, ending_of
from tests.support.server import PATIENCE, Server, free_port
from tests.support.shell import TITLE, button, names_in_lobby
from tests.support.valley_page import BRISK, bots_game, make_move, opening_of, record_of

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
pytestmark = pytest.mark.skipif(not NGINX, reason="needs nginx")

CONFIG = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {{}}
http {{
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
    uwsgi_temp_path .; scgi_temp_path .;
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_certificate site.pem; ssl_certificate_key site.pem;
        {location}
    }}
}}
"""


@pytest.fixture(scope="module")
def public_port():
    return free_port()


@pytest.fixture(scope="module")
def public_url(public_port):
    return f"https://{HOST_NAME}:{public_port}/games"


@pytest.fixture(scope="module")
def server(tmp_path_factory, pytestconfig, public_port, public_url):
    folder = tmp_path_factory.mktemp("proxy")
    certify = "openssl req -x509 -nodes -newkey rsa:2048 -keyout site.pem -out site.pem"
    subprocess.run([*certify.split(), "-subj", f"/CN={HOST_NAME}"], cwd=folder, check=True)
    with Server(folder, "--public-url", public_url) as running:
        location = (pytestconfig.rootpath / "deploy" / "nginx.conf").read_text()
        location = location.replace(":8642", f":{running.port}")
        (folder / "nginx.conf").write_text(CONFIG.format(port=public_port, location=location))
        with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
            try:
                wait_for_port(public_port)
                yield running
            finally:
                nginx.terminate()


def wait_for_port(port):
    give_up = time.monotonic() + PATIENCE
    while time.monotonic() < give_up:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.05)
    raise TimeoutError("nginx did not start")


def test_a_room_is_made_and_a_guest_is_let_in_through_the_proxy(devices, public_url):
    devices.url = public_url
    host = devices.open()
    button(host, f"With phones: {TITLE}").click()
    code = host.locator(".code").text_content()
    assert host.url.startswith(f"{public_url}/r/{code}")

    guest = devices.open(f"r/{code}", size=PHONE)
    button(host, "Let in").click()
    button(guest, "Panda").click()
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
