"""A lesson: a short game with loaded dice, which the real rules play through."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import Struct

from narrow_escape.core.components import default_components
from narrow_escape.core.errors import IllegalMove
from narrow_escape.core.match import Match
from narrow_escape.core.plain import Plain, plain
from narrow_escape.core.rules import AnyRules, Move, Order
from narrow_escape.core.setup import make_setup

LEARNER = 0
"""The seat that the learners take turns at."""


class Act(Struct, frozen=True):
    """A seat's move, a host's order, or with neither the passing of the deadline."""

    does: Move | Order | None = None
    luck: tuple[int, ...] | None = None
    """What each draw of chance gives, as an index into what is drawn from; `None` for any."""
    seat: int = LEARNER
    after: int = 0
    """The milliseconds for which the table rests before a move or an order."""


class Beat(Struct, frozen=True):
    """One idea. The learner makes its move, or if it has none, listens and taps to go on."""

    cue: str
    """Its name in the game's `lesson.js`, which has the words and knows what to point at."""
    move: Move | None = None
    luck: tuple[int, ...] | None = None
    then: tuple[Act, ...] = ()
    """What follows by itself."""


class Lesson(Struct, frozen=True, kw_only=True):
    players: int
    turns: tuple[tuple[Beat, ...], ...]
    """In a party, each goes to the next learner."""
    options: Plain = {}
    components: Plain = {}
    """What differs from the default set."""
    helps: dict[str, bool | int | str] = {}
    """The learner's, for the page. Those that the rules take go in `options`."""
    luck: tuple[int, ...] | None = None
    """For setting the table."""

    @property
    def beats(self) -> list[Beat]:
        return [beat for turn in self.turns for beat in turn]


class Frame(Struct):
    """The table as the learner sees it, and the events that led there."""

    view: Plain
    legal: list[Plain]
    events: list[Plain]


class ScriptBeat(Struct):
    cue: str
    turn: int
    move: Move | None
    frames: list[Frame]
    """One for its move and one for each act that follows."""


class Script(Struct):
    """A lesson as the rules played it."""

    setup: Plain
    helps: dict[str, bool | int | str]
    opening: Frame
    beats: list[ScriptBeat]


def stacked(things: Iterable[Any], wanted: Sequence[Any]) -> tuple[int, ...]:
    """The luck that shuffles `wanted` to the front of `things`, and keeps the rest in order."""
    left, luck = list(things), []
    for thing in wanted:
        luck.append(left.index(thing))
        left.remove(thing)
    return (*luck, *[0] * len(left))


def rehearse(rules: AnyRules, lesson: Lesson) -> Script:
    """Raises `SetupError`, `IllegalMove` or `RecordError` if the rules would not play it so."""
    components = plain(default_components(rules)) | lesson.components
    setup = make_setup(rules, lesson.players, lesson.options, components)
    match = Match(rules, setup, 0, lesson.luck)
    script = Script(plain(setup), lesson.helps, _frame(match, len(match.events)), [])
    for number, turn in enumerate(lesson.turns):
        for beat in turn:
            own = () if beat.move is None else (Act(beat.move, beat.luck),)
            frames = [_perform(match, act) for act in (*own, *beat.then)]
            script.beats.append(ScriptBeat(beat.cue, number, beat.move, frames))
    return script


def _perform(match: Match, act: Act) -> Frame:
    told, at = len(match.events), match.now + act.after
    with match.loaded(act.luck):
        if isinstance(act.does, Move):
            match.play(act.seat, act.does, max(at, match.earliest(act.seat, act.does)))
        elif isinstance(act.does, Order):
            match.obey(act.does, at)
        elif match.deadline is None:
            raise IllegalMove("no deadline is running")
        else:
            match.advance(match.deadline)
    return _frame(match, told)


def _frame(match: Match, told: int) -> Frame:
    legal = match.rules.offered_moves(match.state, LEARNER)
    view = match.view(frozenset([LEARNER]))
    return Frame(plain(view), plain(list(legal)), plain(match.events[told:]))
