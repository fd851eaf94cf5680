import json
import re

import pytest

from narrow_escape.games import dinosaur_escape, temple_run

COUNTS_OF_THE_DEFAULT_BOX = r"five dice|1 to 5|bank of ten|twelve ferns|fifth piece|two volcanoes"


@pytest.mark.parametrize("kit", [dinosaur_escape.KIT, temple_run.KIT], ids=["dinosaur", "temple"])
def test_the_rules_and_the_how_to_give_no_count_that_a_box_can_change(kit):
    catalogue = json.loads((kit.web.parent / "locales" / "en.json").read_text(encoding="utf-8"))
    told = json.dumps([catalogue["rules"], catalogue["howto"]]).lower()
    assert re.findall(COUNTS_OF_THE_DEFAULT_BOX, told) == []
