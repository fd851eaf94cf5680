"""Judging a box that is being made in the workshop."""

from narrow_escape.core.components import check_components
from narrow_escape.core.plain import Misfit, Plain
from narrow_escape.core.rules import AnyRules
from narrow_escape.core.unplayable import Unplayable
from narrow_escape.core.words import shell_words, with_phrases


def find_problem(rules: AnyRules, components: Plain) -> Plain | None:
    """Why the set cannot be played, and where."""
    try:
        check_components(rules, components)
    except Unplayable as unplayable:
        advice, places = unplayable.advice, unplayable.places
    except Misfit as misfit:
        advice = shell_words("workshop.advice.unplayable", problem=misfit.problem)
        places = (misfit.path,)
    else:
        return None
    return {"places": places, **with_phrases({"advice": advice})}
