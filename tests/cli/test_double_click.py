"""With no terminal, every start ends in something to see in the browser."""

import sys
from concurrent.futures import ThreadPoolExecutor
from queue import Queue

import pytest
from filelock import FileLock

from narrow_escape.cli import double_click
from narrow_escape.cli.failure_page import failure_text
from narrow_escape.rooms.storage.disk import FILE_NAME
from tests.support.desktop import COMMAND, PROGRAM, Desktop
from tests.support.server import PATIENCE, direct

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="its browser is a shell script")


@pytest.fixture
def failure_page(monkeypatch, tmp_path):
    """Starts the program in this process, and gives the page that it opens."""
    opened = Queue()
    monkeypatch.setattr("webbrowser.open", opened.put)

    def start(*flags):
        arguments = ["--host", "127.0.0.1", "--port", "0", "--data", str(tmp_path), *flags]
        with ThreadPoolExecutor() as thread:
            status = thread.submit(double_click.run, arguments)
            with direct.open(opened.get(timeout=PATIENCE)) as response:
                page = response.read().decode()
            assert status.result() == 1
        assert "<h1>Narrow Escape couldn&#x27;t start</h1>" in page
        return page

    return start


@pytest.mark.parametrize("first", [PROGRAM, COMMAND])
def test_a_second_start_opens_the_running_one(tmp_path, first):
    desktop = Desktop(tmp_path)
    with desktop.running(first), desktop.launched(PROGRAM) as second:
        assert second.wait(PATIENCE) == 0
        assert desktop.opened(2) == [desktop.url] * 2
        assert desktop.request("/healthz").status == 200


def test_a_start_waits_for_a_server_that_is_stopping(tmp_path, monkeypatch):
    desktop, lock, served = Desktop(tmp_path), FileLock(tmp_path / "server.lock"), []
    (tmp_path / "server.address").write_text(desktop.url)
    lock.acquire()
    monkeypatch.setattr(double_click.time, "sleep", lambda _: lock.release())
    monkeypatch.setattr("narrow_escape.server.serve", lambda _, data, **__: served.append(data))
    assert double_click.run(["--host", "127.0.0.1", "--port", "0", "--data", str(tmp_path)]) == 0
    assert served == [tmp_path]


def test_a_server_that_never_answers_is_reported(tmp_path, monkeypatch, failure_page):
    monkeypatch.setattr(double_click, "_HANDOVER_SECONDS", 0)
    with FileLock(tmp_path / "server.lock"):
        assert "another server is already using" in failure_page()


def test_a_damaged_store_is_reported_and_left_alone(tmp_path, failure_page):
    (tmp_path / FILE_NAME).write_text("not a database, " * 100)
    assert FILE_NAME in failure_page()
    assert (tmp_path / FILE_NAME).read_text() == "not a database, " * 100


def test_the_failure_is_told_in_the_browsers_language():
    page = failure_text("Boom", "de-CH,de;q=0.9, fr-FR;q=0.8,en;q=0.7").decode()
    assert '<html lang="fr">' in page
    assert "Boom" in page
    assert "couldn" not in page


def test_a_crash_is_reported_as_text(monkeypatch, failure_page):
    def crash(*_, **__):
        raise RuntimeError("<b>broken</b>")

    monkeypatch.setattr("narrow_escape.server.serve", crash)
    assert "RuntimeError: &lt;b&gt;broken" in failure_page()
