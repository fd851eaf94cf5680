"""A pseudo-locale that the browser tests run in, to catch text that missed the catalogues.

It is English with a zero-width space after each word. Playwright's locators and `expect` skip that
character, so tests read as English; text that a test takes out of a page goes through `unmarked`.
"""

import re
from pathlib import Path

SCRIPT = Path(__file__).with_suffix(".js").read_text("utf-8")
NAMES = frozenset(["Ada", "Bo", "Cy", "Di"])
"""What tests call their people. `Devices.expect_words` allows more."""

_WORD = re.compile(r"[A-Za-z]+(?:['\u2019-][A-Za-z]+)*")


def words_in(text):
    return _WORD.findall(text)


def unmarked(text):
    return text.replace("\u200b", "")


def only_reports(error, own_words):
    """Whether a console error is the pseudo-locale's, about no words but these."""
    report = re.match(r"Not from a catalogue: \[(.*?)\]", error)
    return report is not None and own_words.issuperset(report[1].split())
