"""A verdict as a record keeps it: by the key of its remark, or in revision 1 by its English.

Records outlive releases, so a verdict's key and arguments must stay in the catalogue for good.
"""

import re
from typing import Annotated, Self

from msgspec import UNSET, Meta, Struct, UnsetType

from narrow_escape.core.errors import RecordError, shown
from narrow_escape.core.plain import Plain, plain
from narrow_escape.games.throw_me_the_idol.challenges.card import Verdict
from narrow_escape.games.throw_me_the_idol.words import words

_KEY = re.compile(rf"{words.name}:(cards\.[\w-]+\.spoken\.verdicts\.\w+)")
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

    def verdict(self) -> Verdict:
        remark = self.remark if self.remark_phrase is UNSET else self.remark_phrase.said()
        if remark is UNSET:
            raise RecordError("a verdict has no remark")
        return Verdict(self.success, remark, self.show, self.mark)
