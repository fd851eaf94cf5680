import pytest
from websockets.exceptions import ConnectionClosed

from narrow_escape.rooms import limits
from narrow_escape.rooms.environment import Addresses
from narrow_escape.server import check_public_url
from narrow_escape.server.guards import Guards, from_our_page, identify
from tests.support.rooms import DINOSAURS, device
from tests.support.server import Client, Server, close_code

TUNNEL = "https://tunnel.example.org"


def headers(**given):
    return lambda name: given.get(name.replace("-", "_"), "")


def until_refused(attempt):
    """How many attempts came before a 429."""
    return next(number for number in range(1000) if attempt().status == 429)


def test_guessing_codes_is_slowed_without_locking_out_those_who_belong(server, stranger):
    room = server.create_room(DINOSAURS, players=1)
    with server.connect(room.code) as neighbour:
        invite = neighbour.room["invite"]

    def guess_until_refused():
        return until_refused(lambda: server.request("/api/rooms/AAAA/record", headers=stranger))

    def enter(code, *keys, **hello):
        return Client(server.open_socket(code, additional_headers=stranger), keys, **hello)

    def looks_like_a_wrong_guess():
        guess_until_refused()
        with enter(room.code) as client:
            try:
                client.receive()
            except ConnectionClosed as closed:
                return closed.rcvd.code == 4429
        return False

    assert guess_until_refused() >= limits.GUESSES[0]
    # A new guess is allowed every few seconds, and may fall between two steps.
    assert any(looks_like_a_wrong_guess() for _ in range(5))
    assert 4429 in {close_code(enter("AAAA")) for _ in range(3)}
    with enter(room.code, room.keys[0]) as player, enter(room.code, invite=invite) as guest:
        assert player.receive()["type"] == guest.receive()["type"] == "state"


def test_one_address_can_make_only_so_many_rooms(server, stranger):
    made = until_refused(lambda: server.request("/api/rooms", {"game": DINOSAURS}, stranger))
    assert made >= limits.NEW_ROOMS[0]
    server.create_room(DINOSAURS, players=1)


def test_a_class_behind_one_address_fits_and_a_horde_does_not():
    guards, school, other = (
        Guards(),
        identify("192.0.2.1", headers()),
        identify("192.0.2.2", headers()),
    )
    assert all(guards.open_socket(school) for _ in range(limits.SOCKETS_FROM_ADDRESS))
    assert not guards.open_socket(school)
    assert guards.open_socket(other)
    guards.close_socket(school)
    assert guards.open_socket(school)


@pytest.mark.parametrize(
    ("peer", "forwarded", "address", "local"),
    [
        ("127.0.0.1", "", "127.0.0.1", True),
        ("::ffff:127.0.0.1", "", "127.0.0.1", True),
        ("127.0.0.1", "127.0.0.1, 192.0.2.7", "192.0.2.7", False),
        ("127.0.0.1", "nonsense", "127.0.0.1", False),
        ("192.0.2.7", "127.0.0.1", "192.0.2.7", False),
        ("2001:db8::1:2", "", "2001:db8::", False),
    ],
)
def test_only_a_proxy_on_this_machine_is_believed(peer, forwarded, address, local):
    caller = identify(peer, headers(x_forwarded_for=forwarded))
    assert (caller.address, caller.local) == (address, local)


@pytest.mark.parametrize(
    ("origin", "ours"),
    [
        ("", True),
        ("http://Laptop:8000", True),
        ("https://example.org", True),
        ("http://laptop:9000", False),
        ("https://example.org.other.example", False),
    ],
)
def test_our_pages_are_those_of_the_host_header_and_the_public_address(origin, ours):
    addresses = Addresses("http://192.0.2.1:8000", "https://example.org:443/games")
    assert from_our_page(headers(origin=origin, host="laptop:8000"), addresses) is ours


@pytest.mark.parametrize(
    "text",
    [
        "example.org",
        "javascript:alert(1)",
        "https://",
        "https://a b",
        "https://a?b",
        "http://[",
        "http://a:x",
    ],
)
def test_a_public_address_must_be_a_web_address(text):
    with pytest.raises(ValueError, match="must look like"):
        check_public_url(text)


def test_the_host_sets_a_tunnels_address_with_no_restart(server, stranger):
    room, choice = server.create_room(DINOSAURS, players=1), {"public_url": f" {TUNNEL}/ "}
    for through_a_tunnel in (stranger, {"Host": "tunnel.example.org"}):
        assert server.request("/api/addresses", choice, through_a_tunnel).status == 403
    assert server.request("/api/addresses", {"public_url": "tunnel"}).status == 400
    assert server.request("/api/addresses", {"home_url": TUNNEL}).status == 400
    with server.connect(room.code, room.host_key, device=device("host")) as host:
        try:
            assert server.request("/api/addresses", choice).json["url"] == TUNNEL
            assert host.wait_for("state")["room"]["link"].startswith(f"{TUNNEL}/r/{room.code}#")
            outside = server.request("/api/addresses", headers={"Host": "tunnel.example.org"}).json
            assert (outside["home_url"], outside["editable"]) == (None, False)
            with Client(server.open_socket(room.code, origin=TUNNEL), name="Gran") as gran:
                assert gran.receive()["type"] == "waiting"
                knock = host.wait_for("presence", lambda presence: presence["knocking"])
                host.do("admit", guest=knock["knocking"][0]["guest"])
                assert gran.receive()["type"] == "state"
        finally:
            server.request("/api/addresses", {"public_url": None})


def test_a_public_address_from_the_command_line_is_fixed_and_may_have_a_sub_path(tmp_path):
    with Server(tmp_path, "--public-url", f"{TUNNEL}/games") as server:
        assert server.request("/api/addresses", {"public_url": None}).status == 403
        room = server.create_room(DINOSAURS, players=1)
        page = server.request(f"/r/{room.code}")
        assert (page.status, page.body) == (200, server.request(f"/games/r/{room.code}").body)
