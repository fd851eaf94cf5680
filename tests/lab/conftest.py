import pytest

from tests.support.own_bots import CHANCER


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The working folder, with `mybot:Mine` in it."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mybot.py").write_text(CHANCER)
    return tmp_path
