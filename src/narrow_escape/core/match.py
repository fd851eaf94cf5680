"""One game in progress: its rules, state, clock and record."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import copy, deepcopy
from functools import cache
from typing import Any, Self, TypeVar

from narrow_escape.core.chance import Chance
from narrow_escape.core.errors import IllegalMove, RecordError, SetupError, shown, suggest
from narrow_escape.core.plain import Misfit, plain, typed
from narrow_escape.core.record import FORMAT, MAX_TIME, Record, Step
from narrow_escape.core.rules import AnyRules, AnySetup, Event, Moment, Move, Order, View
from narrow_escape.core.setup import check_seed, make_setup
from narrow_escape.core.words import shell_words

ActionT = TypeVar("ActionT", bound=Move | Order)


class Match:
    """The typed engine behind `Game`, rooms and the lab.

    `steps` and `events` only grow: what an action caused is whatever it added to them.
    """

    __slots__ = (
        "_moment",
        "_moves",
        "_opening",
        "deadline",
        "events",
        "now",
        "rules",
        "seed",
        "setup",
        "state",
        "steps",
    )

    def __init__(
        self, rules: AnyRules, setup: AnySetup, seed: int, opening: Sequence[Any] | None = None
    ) -> None:
        """Set a game up; `opening` holds the set-up's outcomes of chance, if they are recorded."""
        self.rules = rules
        self.setup = setup
        self.seed = seed
        self.now = 0
        self.steps: list[Step] = []
        self.events: list[Event] = []
        self._moves: Mapping[str, type[Move]] = _by_tag(rules.moves)
        chance = Chance(seed)
        self._moment = Moment(chance, self.events)
        chance.follow(opening)
        self.state: Any = rules.start(setup, self._moment)
        chance.follow(None)
        self._opening = tuple(chance.outcomes)
        self.deadline = rules.deadline(self.state)

    @property
    def winners(self) -> list[int] | None:
        return self.rules.winners(self.state)

    def view(self, seats: frozenset[int] = frozenset()) -> View:
        """What every one of `seats` may know. Encode it at once: it may share the state's lists."""
        view = self.rules.view(self.state, seats)
        view.winners, view.now, view.deadline = self.winners, self.now, self.deadline
        return view

    def prompt(self, seat: int) -> str:
        """A mark that changes with each decision put to the seat."""
        mark = self.rules.prompt(self.state, seat)
        return str(len(self.steps) if mark is None else mark)

    def read_move(self, data: object) -> Move:
        return _read(data, self._moves, "move")

    def read_order(self, data: object) -> Order:
        kinds: Mapping[str, type[Order]] = _by_tag(self.rules.orders)
        return _read(data, kinds, "order")

    def check_seat(self, seat: object) -> int:
        if type(seat) is not int or not 0 <= seat < self.setup.players:
            last = self.setup.players - 1
            raise IllegalMove(f"there is no seat {shown(seat)}: seats run from 0 to {last}")
        return seat

    def earliest(self, seat: int, move: Move) -> int:
        """The first instant from now at which the move is allowed, or `IllegalMove`."""
        self.check_seat(seat)
        self._check_unfinished()
        earliest = self.rules.check(self.state, seat, move)
        return earliest if earliest > self.now else self.now

    def play(self, seat: int, move: Move, at: int | None = None) -> None:
        self.play_checked(seat, move, at, self.earliest(seat, move))

    def play_checked(self, seat: int, move: Move, at: int | None, earliest: int) -> None:
        """Like `play`, for a caller who has just been given the move's `earliest`."""
        at = self._instant(at, earliest)
        moment = self._moment
        outcomes = moment.chance.outcomes
        drawn, told = len(outcomes), len(self.events)
        moment.now = at
        try:
            self.rules.play(self.state, seat, move, moment)
        except IllegalMove:
            del outcomes[drawn:], self.events[told:]
            raise
        self._note(Step(at, seat, move, None, tuple(outcomes[drawn:])))

    def obey(self, order: Order, at: int | None = None) -> None:
        self._check_unfinished()
        moment = self._moment
        moment.now = self._instant(at, self.now)
        outcomes = moment.chance.outcomes
        drawn = len(outcomes)
        self.rules.obey(self.state, order, moment)
        self._note(Step(moment.now, order=order, chance=tuple(outcomes[drawn:])))

    def advance(self, at: int) -> None:
        """Let time pass, through any deadlines up to and including `at`."""
        self._check_time(at)
        while self.deadline is not None and self.deadline <= at:
            self._expire(self.deadline)
        self.now = at

    @contextmanager
    def loaded(self, outcomes: Sequence[Any] | None) -> Iterator[None]:
        """Within the block, chance gives exactly these outcomes, or with `None` its own."""
        self._moment.chance.follow(outcomes)
        yield
        self._moment.chance.follow(None)

    @property
    def undoable(self) -> Step | None:
        """The last step, if it may be taken back."""
        if not self.steps or self.deadline is not None:
            return None
        last = self.steps[-1]
        allowed = last.move is not None and not last.chance and self.rules.can_undo(last.move)
        return last if allowed and self.winners is None else None

    def undone(self) -> Self:
        """A new match without the last move."""
        if self.undoable is None:
            raise IllegalMove(shell_words("match.no_undo"))
        return self.rewound(len(self.steps) - 1)

    def rewound(self, steps: int, earlier: Self | None = None) -> Self:
        """A new match with only the first `steps`. An `earlier` copy saves replaying them all."""
        if earlier is None:
            match = type(self)(self.rules, self.setup, self.seed, self._opening)
        else:
            match = earlier.copy()
        for step in self.steps[len(match.steps) : steps]:
            match.redo(step)
        match.now = self.now
        return match

    def copy(self) -> Self:
        """An independent match. What never changes is shared: the set-up, each step and event."""
        match, setup, chance = copy(self), self.setup, Chance(self.seed)
        shared = {id(part): part for part in (setup, setup.options, setup.components)}
        match.state = deepcopy(self.state, shared)
        match.steps, match.events = list(self.steps), list(self.events)
        chance.outcomes = list(self._moment.chance.outcomes)
        match._moment = Moment(chance, match.events)
        return match

    def record(self) -> Record:
        return Record(
            format=FORMAT,
            game=self.rules.name,
            revision=self.setup.revision,
            players=self.setup.players,
            options=plain(self.setup.options),
            components=plain(self.setup.components),
            seed=self.seed,
            chance=self._opening,
            steps=list(self.steps),
            now=self.now,
            winners=self.winners,
        )

    @classmethod
    def opening(cls, rules: AnyRules, record: Record) -> Self:
        """The record's game before its first step; `redo` takes it on from there."""
        if record.revision > rules.revision:
            raise RecordError(shell_words("records.newer_rules"))
        with _damage("records.damaged_in_setup"):
            setup = make_setup(
                rules, record.players, record.options, record.components, record.revision
            )
            return cls(rules, setup, check_seed(record.seed), record.chance)

    @classmethod
    def replay(cls, rules: AnyRules, record: Record) -> Self:
        match = cls.opening(rules, record)
        for step in record.steps:
            match.redo(step)
        match.end_as(record)
        return match

    def end_as(self, record: Record) -> None:
        """After the record's last step, take its time and check its result."""
        with _damage("records.damaged_in_end"):
            self.now = self._instant(record.now, self.now)
            if self.winners != record.winners:
                raise RecordError(shell_words("records.other_result"))

    def redo(self, step: Step) -> None:
        """Repeat a recorded step with its own chance. After a `RecordError`, drop the match."""
        with _damage("records.damaged_in_step", step=len(self.steps) + 1), self.loaded(step.chance):
            match step:
                case Step(seat=int(seat), move=move, order=None):
                    move = move if isinstance(move, Move) else self.read_move(move)
                    self.play(seat, move, step.at)
                case Step(seat=None, move=None, order=None):
                    if step.at != self.deadline:
                        raise RecordError(shell_words("records.no_deadline", time=step.at))
                    self._expire(step.at)
                case Step(seat=None, move=None, order=order):
                    order = order if isinstance(order, Order) else self.read_order(order)
                    self.obey(order, step.at)
                case _:
                    raise RecordError(shell_words("records.unknown_step"))

    def _expire(self, deadline: int) -> None:
        moment = self._moment
        outcomes = moment.chance.outcomes
        drawn = len(outcomes)
        moment.now = deadline
        self.rules.expire(self.state, moment)
        self._note(Step(deadline, chance=tuple(outcomes[drawn:])))

    def _note(self, step: Step) -> None:
        self.steps.append(step)
        self.now = step.at
        self.deadline = self.rules.deadline(self.state)

    def _instant(self, at: int | None, earliest: int) -> int:
        if at is None:
            at = earliest
        else:
            self._check_time(at)
            if at < earliest:
                raise IllegalMove(shell_words("match.too_early", time=earliest))
        if self.deadline is not None and at >= self.deadline:
            raise IllegalMove(shell_words("match.too_late", time=self.deadline))
        return at

    def _check_time(self, at: object) -> None:
        if type(at) is not int or at > MAX_TIME:
            raise IllegalMove(f"time is in whole milliseconds below 2**53, not {shown(at)}")
        if at < self.now:
            raise IllegalMove(f"time cannot go back from {self.now} ms to {shown(at)} ms")

    def _check_unfinished(self) -> None:
        if self.rules.winners(self.state) is not None:
            raise IllegalMove(shell_words("match.over"))


@cache
def _by_tag(kinds: tuple[type[ActionT], ...]) -> Mapping[str, type[ActionT]]:
    return {str(kind.__struct_config__.tag): kind for kind in kinds}


def _read(data: object, kinds: Mapping[str, type[ActionT]], noun: str) -> ActionT:
    name = data.get("do") if isinstance(data, dict) else None
    if not isinstance(name, str):
        raise IllegalMove(f'the {noun} must be an object with a "do", not {shown(data)}')
    if name not in kinds:
        raise IllegalMove(f"there is no {noun} {shown(name)}; {suggest(name, kinds)}")
    try:
        return typed(data, kinds[name])
    except Misfit as misfit:
        raise IllegalMove(f"malformed {name!r}: {misfit}") from None


@contextmanager
def _damage(key: str, **place: int) -> Iterator[None]:
    try:
        yield
    except (IllegalMove, RecordError, SetupError) as error:
        raise RecordError(shell_words(key, problem=error, **place)) from None
