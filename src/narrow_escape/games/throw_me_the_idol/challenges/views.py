"""What a reader may know of a challenge."""

from msgspec import Struct

from narrow_escape.core.words import Reference
from narrow_escape.games.throw_me_the_idol.challenges import tries
from narrow_escape.games.throw_me_the_idol.challenges.card import AnyTrial, Role
from narrow_escape.games.throw_me_the_idol.challenges.deck import Entry
from narrow_escape.games.throw_me_the_idol.challenges.living_room_state import LivingRoom
from narrow_escape.games.throw_me_the_idol.challenges.options import Form
from narrow_escape.games.throw_me_the_idol.challenges.progress import Progress
from narrow_escape.games.throw_me_the_idol.challenges.rehearsal import Rehearsal, demonstration
from narrow_escape.games.throw_me_the_idol.challenges.state import Challenge, Contest, Lane, Stage
from narrow_escape.games.throw_me_the_idol.challenges.worded import Worded


class StepView(Worded, frozen=True, kw_only=True):
    role: Role
    task: str
    task_phrase: Reference | None = None
    seconds: int


class LaneView(Struct, kw_only=True):
    team: int
    cast: dict[Role, int]
    actor: int
    step: StepView
    trial: AnyTrial | None
    done: bool
    progress: Progress | None


class ChallengeView(Struct, kw_only=True):
    id: str
    shape: str
    players: list[int]
    card: Entry
    race_winners: int
    on_screen: bool
    forms: list[Form]
    tries: tuple[list[bool], list[bool]]
    stage: Stage
    key: int
    practice: bool
    waiting: list[int]
    started: int
    keeps_progress: bool
    keeper: Role | None
    lanes: list[LaneView]
    demonstration: Rehearsal | None
    living_room: LivingRoom


def view(contest: Contest, seats: frozenset[int]) -> ChallengeView | None:
    challenge = contest.current
    if challenge is None:
        return None
    entry = challenge.entry
    return ChallengeView(
        id=entry.id,
        shape=entry.shape,
        players=sorted({*challenge.players[0], *challenge.players[1]}),
        card=entry,
        race_winners=challenge.race_winners,
        on_screen=challenge.on_screen,
        forms=challenge.forms,
        tries=challenge.tries,
        stage=challenge.stage,
        key=contest.key,
        practice=challenge.practice,
        waiting=sorted(tries.waiting_for(challenge)),
        started=challenge.started,
        keeps_progress=contest.keeps_progress,
        keeper=challenge.card.keeper if challenge.lanes else None,
        lanes=[_lane(challenge, lane, seats) for lane in challenge.lanes],
        demonstration=demonstration(entry.id) if challenge.stage == "brief" else None,
        living_room=challenge.living_room,
    )


def keeps_secret(challenge: Challenge, lane: Lane, seats: frozenset[int]) -> bool:
    """Whether `seats` is the keeper alone, and not playing another role at this moment."""
    keeper = challenge.card.keeper
    if keeper is None or seats != {lane.cast[keeper]}:
        return False
    return challenge.step(lane).role == keeper or challenge.actor(lane) not in seats


def _lane(challenge: Challenge, lane: Lane, seats: frozenset[int]) -> LaneView:
    card, step = challenge.card, challenge.step(lane)
    reader = card.keeper if keeps_secret(challenge, lane, seats) else None
    return LaneView(
        team=lane.team,
        cast=lane.cast,
        actor=challenge.actor(lane),
        step=StepView(role=step.role, task=step.task, seconds=step.seconds),
        trial=lane.trial and tries.known_to(card, lane.trial, reader),
        done=lane.verdict is not None,
        progress=lane.progress,
    )
