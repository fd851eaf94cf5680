"""The built-in games pass the suite and the checks that an installed game must."""

from dataclasses import replace

import pytest

from narrow_escape.core.boxes import CLASSIC, box_names
from narrow_escape.games import BUILT_IN
from narrow_escape.games.installed import check_kit
from narrow_escape.testing import Conformance
from tests.games.dinosaur_escape.subject import SUBJECT as DINOSAUR_ESCAPE
from tests.games.temple_run.subject import SUBJECT as TEMPLE_RUN
from tests.games.throw_me_the_idol.subject import SUBJECT as THROW_ME_THE_IDOL


def in_the_other_boxes(subject):
    """One game in each, with the first of the subject's setups."""
    boxes = [box for box in box_names(BUILT_IN[subject.game]) if box != CLASSIC]
    return replace(subject, setups=[subject.setups[0] | {"box": box} for box in boxes], seeds=1)


class TestDinosaurEscape(Conformance):
    subject = DINOSAUR_ESCAPE


class TestTempleRun(Conformance):
    subject = TEMPLE_RUN


class TestThrowMeTheIdol(Conformance):
    subject = THROW_ME_THE_IDOL


class TestDinosaurEscapeBoxes(Conformance):
    subject = in_the_other_boxes(DINOSAUR_ESCAPE)


class TestTempleRunBoxes(Conformance):
    subject = in_the_other_boxes(TEMPLE_RUN)


class TestThrowMeTheIdolBoxes(Conformance):
    subject = in_the_other_boxes(THROW_ME_THE_IDOL)


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_built_in_game_is_fit_to_install_and_is_in_the_suite(name):
    check_kit(BUILT_IN[name])
    assert name in {suite.subject.game for suite in Conformance.__subclasses__()}
