"""Compares a translation with its English, and says what to add, remove or mend."""

import json
import re
from collections import defaultdict

from tests.support.node import call_js

_FORM = re.compile(r"(.*?)(?:_(zero|one|two|few|many|other))?")
_PLACEHOLDER = re.compile(r"\{\{.*?\}\}")
_COUNT = re.compile(r"\{\{count\b")
_MARKUP = re.compile(r"</?\w[^<>]*>|\{\{|\}\}")
_LONGEST_TITLE = 6
"""In words. A line up to this long may be a name, and the same in every language."""
_FORMS_UP_TO_A_THOUSAND = """(_, code) => {
    const rules = new Intl.PluralRules(code);
    return [...new Set(Array.from({ length: 1001 }, (_, count) => rules.select(count)))];
}"""


def plural_forms(language):
    """Those that the pages will ask for."""
    return {"other", *call_js("web/toolkit/words.js", _FORMS_UP_TO_A_THOUSAND, [language])[0]}


def faults(english, translated, forms):
    """Both map whole keys to lines. A line to add is given in English."""
    sources, targets = _by_stem(english, english), _by_stem(translated, english)
    found = []
    for stem, source in sources.items():
        target = targets.get(stem, {})
        wanted = _wanted_forms(source, target, forms)
        for form in sorted(wanted | set(target)):
            key = f"{stem}_{form}" if form else stem
            model = source.get(form) or source.get("other") or source[""]
            if form not in target:
                found.append(f'add "{key}": {json.dumps(model, ensure_ascii=False)}')
            elif form not in wanted and (form != "zero" or "" in wanted):
                found.append(f'remove "{key}": it is not a form of this line in this language')
            elif problem := _difference(model, target[form], form):
                found.append(f'mend "{key}": {problem}')
    unused = [key for key in translated if _split(key, english)[0] not in sources]
    return found + [f'remove "{key}": the English has no such line' for key in unused]


def _split(key, english):
    """Into its stem and its plural form. A key such as `too_many` has none."""
    stem, form = _FORM.fullmatch(key).groups("")
    return (stem, form) if stem in english or f"{stem}_other" in english else (key, "")


def _by_stem(lines, english):
    stems = defaultdict(dict)
    for key, text in lines.items():
        stem, form = _split(key, english)
        stems[stem][form] = text
    return stems


def _wanted_forms(source, target, forms):
    """A line may need plurals where English does without."""
    gained = "" not in target and "other" in target
    return (forms if "other" in source or gained else {""}) | (set(source) & {"zero"})


def _difference(model, line, form):
    if not line.strip():
        return "it is empty"
    if line == model and len(re.findall("[a-z]{2,}", _PLACEHOLDER.sub("", line))) > _LONGEST_TITLE:
        return "it is still English"
    wanted, given = (_arguments(text, form) for text in (model, line))
    if wanted != given:
        return f"its arguments must be {' '.join(sorted(wanted)) or 'none'}"
    wanted, given = (_MARKUP.findall(_PLACEHOLDER.sub("", text)) for text in (model, line))
    return wanted != given and f"its markup must be {' '.join(wanted) or 'none'}"


def _arguments(text, form):
    """A form for one number may spell it out."""
    spelt_out = form in ("zero", "one", "two")
    return {one for one in _PLACEHOLDER.findall(text) if not (spelt_out and _COUNT.match(one))}
