"""The built-in games pass the suite and the checks that an installed game must."""

import pytest

from narrow_escape.games import BUILT_IN
from narrow_escape.games.installed import check_kit
from narrow_escape.testing import Conformance
from tests.games.dinosaur_escape.subject import SUBJECT as DINOSAUR_ESCAPE
from tests.games.temple_run.subject import SUBJECT as TEMPLE_RUN
from tests.games.throw_me_the_idol.subject import SUBJECT as THROW_ME_THE_IDOL


class TestDinosaurEscape(Conformance):
    subject = DINOSAUR_ESCAPE


class TestTempleRun(Conformance):
    subject = TEMPLE_RUN


class TestThrowMeTheIdol(Conformance):
    subject = THROW_ME_THE_IDOL


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_built_in_game_is_fit_to_install_and_is_in_the_suite(name):
    check_kit(BUILT_IN[name])
    assert name in {suite.subject.game for suite in Conformance.__subclasses__()}
