"""The conformance suite, for a game's own tests. It needs pytest; see `docs/adding-a-game.md`."""

import pytest

# Without this, a failed assertion outside a test file would not show its values.
pytest.register_assert_rewrite("narrow_escape.testing.conformance")

from narrow_escape.testing.conformance import Conformance  # noqa: E402
from narrow_escape.testing.subject import Subject  # noqa: E402

__all__ = ["Conformance", "Subject"]
