"""A person who mistypes an address gets a page, and a program gets JSON."""

from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urljoin

import pytest

from tests.support.rooms import DINOSAURS

SITE = "https://example.org/games"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("/bcdf", "/r/BCDF"),
        ("/BCDF/", "/r/BCDF"),
        ("/R/bcdf/", "/r/BCDF"),
        ("/Connect/", "/connect"),
        ("/IDOL", "/idol"),
    ],
)
def test_a_near_miss_leads_to_what_was_meant_under_any_sub_path(server, typed, meant):
    with closing(HTTPConnection("127.0.0.1", server.port)) as line:
        line.request("GET", typed)
        assert urljoin(SITE + typed, line.getresponse().headers["location"]) == SITE + meant


def test_bare_codes_count_as_guesses(server, stranger):
    room = server.create_room(DINOSAURS, players=1)
    assert f'data-code="{room.code}"'.encode() in server.request(f"/{room.code.lower()}").body
    statuses = [server.request("/AAAA", headers=stranger).status for _ in range(60)]
    assert (statuses[0], 200 in statuses) == (404, True)


@pytest.mark.parametrize("path", ["/nowhere", "/r/", "/r/BCDF/more", "//example.org/abcd"])
def test_any_other_address_gets_a_friendly_page(server, path):
    reply = server.request(path)
    assert (reply.status, b'data-page="missing"' in reply.body) == (404, True)


@pytest.mark.parametrize(("path", "body"), [("/api/room", None), ("/api", None), ("/rooms", {})])
def test_a_programs_mistake_stays_json(server, path, body):
    reply = server.request(path, body)
    assert (reply.status, list(reply.json)) == (404, ["error"])
