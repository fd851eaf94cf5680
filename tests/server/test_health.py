from shutil import rmtree

from tests.support.server import Server


def test_the_health_check_fails_with_the_cause_once_the_store_is_lost(tmp_path):
    with Server(tmp_path) as server:
        rmtree(server.data)
        reply = server.request("/healthz")
        assert (reply.status, "deleted" in reply.json["error"]) == (503, True)
