"""One game in progress: its rules, state, clock and record."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any, Self, TypeVar

from msgspec import convert

from narrow_escape.core.chance import Chance
from narrow_escape.core.errors import IllegalMove, RecordError, SetupError, shown, suggest
from narrow_escape.core.past import Past
from narrow_escape.core.plain import Misfit, Plain, plain, typed
from narrow_escape.core.record import FORMAT, MAX_TIME, Record, Step
from narrow_escape.core.rules import AnyRules, AnySetup, Event, Moment, Move, Order, View
from narrow_escape.core.setup import check_seed, make_setup
from narrow_escape.core.words import shell_words

ActionT = TypeVar("ActionT", bound=Move | Order)

_BEYOND_ANY_GAME = 2**60
"""Where imagined luck begins, so that a real game's seed does not bring back its secrets."""


class Match:
    """The typed engine behind `Game`, rooms and the lab.

    `steps` and `events` only grow: what an action caused is whatever it added to them.
    `deadline` and `winners` are as the rules gave them after the last step.
    """

    __slots__ = (
        "_events",
        "_moment",
        "_moves",
        "_opening",
        "_past",
        "_steps",
        "deadline",
        "now",
        "recalled",
        "rules",
        "seed",
        "setup",
        "state",
        "winners",
    )

    def __init__(
        self, rules: AnyRules, setup: AnySetup, seed: int, opening: Sequence[Any] | None = None
    ) -> None:
        """Set a game up; `opening` holds the set-up's outcomes of chance, if they are recorded."""
        chance = Chance(seed)
        self._prepare(rules, setup, seed, chance)
        chance.follow(opening)
        self.state: Any = rules.start(setup, self._moment)
        chance.follow(None)
        self._opening = chance.take()
        self.deadline = rules.deadline(self.state)
        self.winners = rules.winners(self.state)

    def _prepare(self, rules: AnyRules, setup: AnySetup, seed: int, chance: Chance) -> None:
        self.rules = rules
        self.setup = setup
        self.seed = seed
        self.now = 0
        self.recalled: Sequence[Plain] | None = None
        """Of an imagined match: the events before its own, as the sight had them."""
        self._past: Past | None = None
        self._steps: list[Step] = []
        self._events: list[Event] = []
        self._moves: Mapping[str, type[Move]] = _by_tag(rules.moves)
        self._moment = Moment(chance, self._events)

    @classmethod
    def imagined(
        cls,
        rules: AnyRules,
        setup: AnySetup,
        seed: int,
        now: int,
        recalled: Sequence[Plain],
        lay_out: Callable[[Moment], object],
    ) -> Self:
        """A match that begins in mid-game, with the state that `lay_out` makes up."""
        match, chance = object.__new__(cls), Chance(seed, _BEYOND_ANY_GAME)
        match._prepare(rules, setup, seed, chance)
        match.now = match._moment.now = now
        match.recalled = recalled
        match.state = lay_out(match._moment)
        match._opening = chance.take()
        match.deadline, match.winners = rules.deadline(match.state), rules.winners(match.state)
        return match

    def copy(self) -> Self:
        """An independent match. It shares the set-up and the past, so its cost does not grow."""
        match, steps, events = object.__new__(type(self)), self._steps, self._events
        match._prepare(self.rules, self.setup, self.seed, self._moment.chance.copy())
        match.now, match.deadline, match.winners = self.now, self.deadline, self.winners
        match.state = self.rules.copy_state(self.state)
        match._opening, match.recalled = self._opening, self.recalled
        match._past = self._past
        if steps or events:
            match._past = Past(self._past, steps, len(steps), events, len(events))
        return match

    __copy__ = copy

    def __deepcopy__(self, memo: dict[int, object]) -> Self:
        return self.copy()

    def __getstate__(self) -> object:
        """A pickle holds this match's past, and not what its original went on to do."""
        self._gather()
        return super().__getstate__()

    @property
    def steps(self) -> list[Step]:
        if self._past is not None:
            self._gather()
        return self._steps

    @property
    def events(self) -> list[Event]:
        if self._past is not None:
            self._gather()
        return self._events

    def _gather(self) -> None:
        """Take the past into new lists: copies of this match may be sharing the present ones."""
        if self._past is not None:
            steps, events = self._past.gather()
            self._steps, self._events = steps + self._steps, events + self._events
            self._past, self._moment = None, Moment(self._moment.chance, self._events)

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
        # Nearly every move is well formed, and is read without the work of saying what is wrong.
        try:
            if type(data) is dict:
                return convert(data, self._moves[data["do"]])
        except (KeyError, TypeError, ValueError, RecursionError, OverflowError):
            pass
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
        if type(seat) is not int or not 0 <= seat < self.setup.players:
            self.check_seat(seat)
        if self.winners is not None:
            raise _over()
        earliest = self.rules.check(self.state, seat, move)
        return earliest if earliest > self.now else self.now

    def play(self, seat: int, move: Move, at: int | None = None) -> None:
        self.play_checked(seat, move, at, self.earliest(seat, move))

    def play_checked(self, seat: int, move: Move, at: int | None, earliest: int) -> None:
        """Like `play`, for a caller who has just been given the move's `earliest`."""
        # Every move passes here, so what `_instant`, `take` and `_note` do is written out.
        if at is not None or (self.deadline is not None and earliest >= self.deadline):
            earliest = self._instant(at, earliest)
        rules, state, moment = self.rules, self.state, self._moment
        told = len(self._events)
        moment.now = earliest
        try:
            rules.play(state, seat, move, moment)
        except IllegalMove:
            moment.chance.put_back()
            del self._events[told:]
            raise
        if outcomes := moment.chance.outcomes:
            self._steps.append(Step(earliest, seat, move, None, tuple(outcomes)))
            outcomes.clear()
        else:
            self._steps.append(Step(earliest, seat, move))
        self.now = earliest
        self.deadline = rules.deadline(state)
        self.winners = rules.winners(state)

    def obey(self, order: Order, at: int | None = None) -> None:
        if self.winners is not None:
            raise _over()
        moment = self._moment
        moment.now = self._instant(at, self.now)
        self.rules.obey(self.state, order, moment)
        self._note(Step(moment.now, order=order, chance=moment.chance.take()))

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

    def record(self) -> Record:
        if self.recalled is not None:
            raise RecordError("an imagined game has no record, since its past was never played")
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
        moment.now = deadline
        self.rules.expire(self.state, moment)
        self._note(Step(deadline, chance=moment.chance.take()))

    def _note(self, step: Step) -> None:
        self._steps.append(step)
        self.now = step.at
        self.deadline = self.rules.deadline(self.state)
        self.winners = self.rules.winners(self.state)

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


def _over() -> IllegalMove:
    return IllegalMove(shell_words("match.over"))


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
