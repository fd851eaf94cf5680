"""A verdict as a record keeps it: by the key of its remark, or in revision 1 by its English.

Records outlive releases, so a verdict's key and arguments must stay in the catalogue for good.
"""

import re
from functools import cache
from typing import Annotated, Self

from msgspec import UNSET, Meta, Struct, UnsetType

from narrow_escape.core.errors import RecordError, shown
from narrow_escape.core.plain import Plain, plain
from narrow_escape.games.throw_me_the_idol.challenges.card import Verdict
from narrow_escape.games.throw_me_the_idol.words import words

_KEY = re.compile(rf"{words.name}:(cards\.[\w-]+\.spoken\.verdicts\.\w+)")
_NUMBER = re.compile(r"(\d{1,6})(\.\d{1,6})?")
_BOUNDS = Meta(ge=-(10**6), le=10**6)


class _Remark(Struct, frozen=True, omit_defaults=True):
    """A `Reference` whose arguments are all numbers."""

    key: str
    args: dict[str, Annotated[int, _BOUNDS] | Annotated[float, _BOUNDS]] = {}

    def said(self) -> str:
        key = _KEY.fullmatch(self.key)
        try:
            return words(key[1] if key else "", **self.args)
        except KeyError:
            raise RecordError(
                f"there is no verdict {shown(self.key)} with those arguments"
            ) from None


class KeptVerdict(Struct, frozen=True, kw_only=True):
    success: bool
    remark: str | UnsetType = UNSET
    remark_phrase: _Remark | UnsetType = UNSET
    show: Plain = {}
    mark: int = 0

    @classmethod
    def of(cls, verdict: Verdict, revision: int) -> Self:
        phrase = verdict.remark_phrase
        assert phrase is not None, "a card takes its remarks from the catalogue"
        return cls(
            success=verdict.success,
            remark=str(verdict.remark) if revision == 1 else UNSET,
            remark_phrase=UNSET if revision == 1 else _Remark(phrase.key, phrase.args),
            show=plain(verdict.show),
            mark=verdict.mark,
        )

    def verdict(self, card: str = "") -> Verdict:
        """`card` is the id of the one that gave it."""
        if self.remark_phrase is not UNSET:
            remark = self.remark_phrase.said()
        elif self.remark is not UNSET:
            remark = _recognised(self.remark, card)
        else:
            raise RecordError("a verdict has no remark")
        return Verdict(self.success, remark, self.show, self.mark)


def _recognised(english: str, card: str) -> str:
    """The phrase that says just this, if the card still has one, so that it can be translated."""
    found = _NUMBER.search(english)
    args = {"seconds": float(found[0]), "count": int(found[1])} if found else {}
    for key, wanted in _verdicts_of(card).items():
        if wanted <= args.keys():
            phrase = words(key, **{name: args[name] for name in wanted})
            if phrase == english:
                return phrase
    return english


@cache
def _verdicts_of(card: str) -> dict[str, set[str]]:
    """Each key, with the names of its arguments."""
    return {
        key.removesuffix("_other"): set(re.findall(r"\{\{(\w+)", template))
        for key, template in words.templates.items()
        if key.startswith(f"cards.{card}.spoken.verdicts.") and not key.endswith("_one")
    }
