from http.cookies import SimpleCookie

import pytest

from narrow_escape.rooms import limits
from narrow_escape.server.household_routes import COOKIE
from narrow_escape.service.households import MOST_ENTRIES


class Browser:
    def __init__(self, server, **headers):
        self.server, self.headers, self.cookie = server, headers, None

    def send(self, body):
        reply = self.server.request("/api/household", body, self.headers)
        if reply.status == 200:
            self.cookie = SimpleCookie(reply.headers["set-cookie"])[COOKIE]
            self.headers["Cookie"] = f"{COOKIE}={self.cookie.value}"
        return reply

    def back_up(self, **family):
        """Each person is `(name, changed)`, with no name for one who was removed."""
        entries = {
            person: {"value": name and {"name": name}, "changed": changed}
            for person, (name, changed) in family.items()
        }
        held = self.send({"collections": {"family": entries}}).json["collections"]["family"]
        return {person: entry["value"]["name"] for person, entry in held.items() if entry["value"]}


def test_two_tabs_merge_and_a_deletion_stays_deleted(server):
    browser = Browser(server)
    browser.back_up(a=("Ada", 1), b=("Bo", 1))
    browser.back_up(a=(None, 2), b=("Bobby", 2))
    assert browser.back_up(a=("Ada", 1), b=("Bo", 1), c=("Cy", 3)) == {"b": "Bobby", "c": "Cy"}


def test_one_household_never_sees_another(server):
    Browser(server).back_up(a=("Ada", 1))
    Browser(server, Cookie=f"{COOKIE}=").back_up(a=("Ada", 1))
    assert Browser(server).back_up() == Browser(server, Cookie=f"{COOKIE}=").back_up() == {}


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_the_cookie_is_renewed_and_kept_from_scripts_and_other_sites(server, scheme):
    browser = Browser(server, Origin=f"{scheme}://127.0.0.1:{server.port}")
    browser.back_up()
    first = browser.cookie
    browser.back_up()
    again = browser.cookie
    assert again is not first
    assert (again.value, again["httponly"], again["samesite"]) == (first.value, True, "strict")
    assert (int(again["max-age"]), again["path"]) == (400 * 86_400, "")
    assert bool(again["secure"]) == (scheme == "https")


def test_a_backup_keeps_only_the_latest_entries(server):
    browser = Browser(server)
    browser.back_up(oldest=("Ada", 0))
    held = browser.back_up(**{f"p{at}": ("Bo", at + 1) for at in range(MOST_ENTRIES)})
    assert (len(held), "oldest" in held) == (MOST_ENTRIES, False)


@pytest.mark.parametrize(
    ("entry", "status"),
    [
        ({"value": {"name": "x" * limits.BACKUP_BYTES}, "changed": 2}, 413),
        ({"value": "Ada", "changed": 2}, 400),
        ({"value": None, "changed": 2**60}, 400),
    ],
    ids=["huge", "no object", "past what a page can count"],
)
def test_a_refused_backup_loses_nothing(server, entry, status):
    browser = Browser(server)
    browser.back_up(a=("Ada", 1))
    assert browser.send({"collections": {"family": {"a": entry}}}).status == status
    assert browser.back_up() == {"a": "Ada"}
