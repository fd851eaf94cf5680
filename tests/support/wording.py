"""Finds on a page in any language what a test names in English."""

import json
import re
from functools import cache

from narrow_escape.core.languages import ENGLISH
from narrow_escape.core.words import flatten
from narrow_escape.games import BUILT_IN
from narrow_escape.service.assets import Assets

_ASSETS = Assets(BUILT_IN.values())
_GAP = re.compile(r"\{\{.*?\}\}")
_NAMED = re.compile(r'\[name=(?:"(?P<name>.*?)"|/(?P<pattern>.*?)/)\]')
_TEXT = re.compile(r"text=(?:/(?P<pattern>.*?)/|(?P<name>.*?)(?= >> |$))")


@cache
def lines_of(language):
    """By the catalogue's folder and the key."""
    return {
        (name.rpartition("/")[0], key): re.sub("</?strong>", "", text)
        for name in _ASSETS
        if name.endswith(f"/{language}.json")
        for key, text in flatten(json.loads(_ASSETS.read(name)))
    }


def longest_language():
    return max(_ASSETS.languages, key=lambda code: sum(map(len, lines_of(code).values())))


def worded(name, language):
    """What matches the name, or the translation of any line that it may be, or be a part of."""
    if language == ENGLISH:
        return name
    is_text = isinstance(name, str)
    wanted = re.compile(re.escape(name), re.IGNORECASE) if is_text else name
    found = {pattern_of(name) if is_text else name.pattern}
    ends = "^{}$" if wanted.pattern.startswith("^") else "{}"
    for (folder, key), english in lines_of(ENGLISH).items():
        if not re.search("[A-Za-z]{2}", _GAP.sub("", english)):
            continue
        if wanted.search(_GAP.sub("…", english)) or (
            is_text and re.fullmatch(pattern_of(english), name)
        ):
            keys = (key, f"{key}_one", f"{key}_other")
            lines = filter(None, (lines_of(language).get((folder, one)) for one in keys))
            found.update(ends.format(pattern_of(line)) for line in lines)
    return re.compile("|".join(sorted(found)), re.IGNORECASE)


def reworded(selector, language):
    """The same for each `[name=…]` and `text=…` of a selector."""

    def pattern_for(found):
        return worded(found["name"] or re.compile(found["pattern"]), language).pattern

    if language == ENGLISH:
        return selector
    selector = _NAMED.sub(lambda found: f"[name=/{pattern_for(found)}/i]", selector)
    return _TEXT.sub(lambda found: f"text=/{pattern_for(found)}/i", selector)


def pattern_of(template):
    """For Python, JavaScript and a selector alike. An argument may be anything."""

    def escaped(found):
        return r"\s" if found[0].isspace() else f"\\u{ord(found[0]):04x}"

    return ".+".join(re.sub(r"\W", escaped, part) for part in _GAP.split(template))
