import json
import re

import pytest

from narrow_escape.games import BUILT_IN

COUNTS_OF_THE_DEFAULT_BOX = (
    r"five dice|1 to 5|bank of ten|twelve ferns|fifth piece|two volcanoes|eleven cards"
)


@pytest.mark.parametrize("kit", BUILT_IN.values(), ids=BUILT_IN)
def test_the_rules_and_the_how_to_give_no_count_that_a_box_can_change(kit):
    catalogue = json.loads((kit.web.parent / "locales" / "en.json").read_text(encoding="utf-8"))
    told = json.dumps(
        [catalogue[part] for part in catalogue if part in ("rules", "howto", "how_to")]
    ).lower()
    assert re.findall(COUNTS_OF_THE_DEFAULT_BOX, told) == []
