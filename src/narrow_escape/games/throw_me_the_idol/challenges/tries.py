"""The course of a challenge on screen: the brief, then each try, step by step.

A card's own code runs only inside `Chance.settle`, so a record outlives the card's tuning.
"""

from random import Random

from msgspec import Struct
from msgspec.structs import replace

from narrow_escape.core.errors import IllegalMove, RecordError
from narrow_escape.core.plain import Misfit, Plain, plain, typed
from narrow_escape.core.rules import Moment
from narrow_escape.games.throw_me_the_idol.challenges.card import (
    TRIES,
    AnyCard,
    AnyTrial,
    Handover,
    Input,
    Role,
    Terms,
    Trial,
    Verdict,
)
from narrow_escape.games.throw_me_the_idol.challenges.deck import Rewards, Scores, rewards
from narrow_escape.games.throw_me_the_idol.challenges.events import (
    ChallengeActed,
    ChallengeEnded,
    ChallengeJudged,
    Outcome,
)
from narrow_escape.games.throw_me_the_idol.challenges.kept import KeptVerdict
from narrow_escape.games.throw_me_the_idol.challenges.moves import Keep
from narrow_escape.games.throw_me_the_idol.challenges.progress import Progress
from narrow_escape.games.throw_me_the_idol.challenges.state import Challenge, Contest, Lane, Result
from narrow_escape.games.throw_me_the_idol.words import words

GRACE = 6000
"""Added to a step's time, for the page's lead-in and a slow connection."""


class _Ruling(Struct, frozen=True, omit_defaults=True):
    verdict: KeptVerdict | None = None
    handed: Plain = {}


def deal(card: AnyCard, terms: Terms, seed: int) -> AnyTrial:
    random = Random(seed)
    params = card.deal(terms, random)
    # A generator of its own, so that the public parameters say nothing of the secret.
    secret = card.hide(terms, params, Random(f"secret {seed}"))
    return Trial(terms=terms, params=params, secret=plain(secret))


def known_to(card: AnyCard, trial: AnyTrial, role: Role | None) -> AnyTrial:
    return Trial(
        terms=trial.terms,
        params=trial.params,
        secret=trial.secret if role is not None and role == card.keeper else None,
        inputs=trial.inputs,
        handed=trial.handed,
    )


def read_input(card: AnyCard, step: int, data: Plain) -> Input:
    try:
        return typed(data, card.steps[step].input)
    except Misfit as misfit:
        raise IllegalMove(f"malformed input: {misfit}") from None


def trial_of(lane: Lane) -> AnyTrial:
    assert lane.trial is not None, "a try is dealt before its first step"
    return lane.trial


def waiting_for(challenge: Challenge) -> set[int]:
    """The seats whose word or input an on-screen stage still needs."""
    if challenge.stage == "brief":
        seats = {seat for lane in challenge.lanes for seat in lane.cast.values()}
    else:
        seats = {challenge.actor(lane) for lane in challenge.lanes if lane.verdict is None}
    return seats - challenge.agreed - challenge.absent


def deadline(challenge: Challenge) -> int | None:
    if challenge.stage != "try" or not _on_the_games_clock(challenge):
        return None
    return challenge.started + challenge.step(challenge.lanes[0]).seconds * 1000 + GRACE


def expire(contest: Contest, moment: Moment) -> None:
    for lane in _on_the_games_clock(contest.challenge):
        _miss(contest, lane, moment)


def _on_the_games_clock(challenge: Challenge) -> list[Lane]:
    return [lane for lane in challenge.lanes if lane.verdict is None and lane.progress is None]


def progress_after(contest: Contest, lane: Lane, move: Keep) -> Progress | None:
    """`None` once the page's clock has run out."""
    if move.key != contest.key:
        raise IllegalMove("that step is over")
    if move.at >= contest.challenge.step(lane).seconds * 1000:
        return None
    return (lane.progress or Progress()).extended(move.at, move.since, move.deeds)


def keep(contest: Contest, lane: Lane, move: Keep, moment: Moment) -> None:
    lane.progress = progress_after(contest, lane, move)
    if lane.progress is None:
        _miss(contest, lane, moment)


def next_turn(contest: Contest, moment: Moment) -> None:
    """Teams on screen go first, the Race Winners before the others; then the living room."""
    challenge = contest.challenge
    first, shape = challenge.race_winners, challenge.entry.shape
    teams = [
        team
        for team in ([first] if shape == "block" else [first, 1 - first])
        if challenge.forms[team] == "screen" and len(challenge.tries[team]) < TRIES
    ]
    challenge.practice = False
    challenge.lanes = [
        open_lane(challenge, team) for team in (sorted(teams) if shape == "duel" else teams[:1])
    ]
    if teams:
        contest.enter("brief")
    elif "living-room" in challenge.forms:
        contest.enter("room")
    else:
        score(contest, (sum(challenge.tries[0]), sum(challenge.tries[1])), moment)


def score(contest: Contest, scores: Scores, moment: Moment) -> None:
    challenge = contest.challenge
    shape, first = challenge.entry.shape, challenge.race_winners
    assert shape != "real"
    leaders = tuple(team for team in (0, 1) if scores[team] == max(scores))
    if shape == "block":
        leaders = (first if 2 * scores[first] > TRIES else 1 - first,)
    moment.tell(ChallengeEnded(challenge.entry.title, scores, challenge.entry.title_phrase))
    close(contest, Result(scores=scores, rewards=rewards(shape, first, scores), leaders=leaders))


def award(contest: Contest, tokens: Rewards, moment: Moment) -> None:
    entry = contest.challenge.entry
    moment.tell(ChallengeEnded(entry.title, None, entry.title_phrase))
    close(contest, Result(rewards=tokens))


def close(contest: Contest, result: Result) -> None:
    contest.current, contest.result = None, result


def carry_on(contest: Contest, moment: Moment) -> None:
    """Move through every stage that waits for nobody."""
    while (challenge := contest.current) and challenge.stage != "room":
        if waiting_for(challenge):
            return
        if challenge.stage == "brief":
            contest.enter("set")
        elif challenge.stage == "set":
            _start_step(contest, moment)
        else:
            _end_step(contest, moment)


def act(contest: Contest, lane: Lane, made: Input, moment: Moment) -> None:
    challenge = contest.challenge
    card, seat, before = challenge.card, challenge.actor(lane), trial_of(lane)
    trial = replace(before, inputs=(*before.inputs, made))

    def judge(_: Random) -> _Ruling:
        ruling = card.judge(trial)
        if isinstance(ruling, Handover):
            return _Ruling(handed=plain(ruling.data))
        return _Ruling(KeptVerdict.of(ruling, contest.revision), trial.handed)

    ruling = moment.chance.settle(_Ruling, judge)
    if ruling.verdict is None and len(trial.inputs) == len(card.steps):
        raise RecordError("a try's last step has no verdict")
    lane.trial, lane.progress = replace(trial, handed=ruling.handed), None
    lane.verdict = ruling.verdict.verdict(challenge.entry.id) if ruling.verdict else None
    moment.tell(
        ChallengeActed(
            card=challenge.entry.id,
            key=contest.key,
            team=lane.team,
            seat=seat,
            cast=lane.cast,
            trial=known_to(card, lane.trial, None),
            handed_over=lane.verdict is None,
        )
    )
    if lane.verdict is None:
        contest.enter("set")


def _end_step(contest: Contest, moment: Moment) -> None:
    challenge = contest.challenge
    for lane in challenge.lanes:
        if lane.verdict is None:
            _miss(contest, lane, moment)
    if challenge.stage == "try":
        _end_try(contest, moment)


def _miss(contest: Contest, lane: Lane, moment: Moment) -> None:
    """Whoever does not act misses; but nobody loses a try because their rival left."""
    challenge = contest.challenge
    if challenge.step(lane).role == "rival":
        _stand_in(contest, lane, moment)
    else:
        why = "skipped" if challenge.actor(lane) in challenge.absent else "out_of_time"
        remark = words(f"challenges.spoken.forfeits.{why}")
        lane.verdict, lane.forfeited = Verdict(False, remark), True


def _stand_in(contest: Contest, lane: Lane, moment: Moment) -> None:
    challenge = contest.challenge
    card, trial = challenge.card, known_to(challenge.card, trial_of(lane), "rival")
    made = moment.chance.settle(
        challenge.step(lane).input, lambda random: card.bot(trial, "normal", random)
    )
    act(contest, lane, made, moment)


def open_lane(challenge: Challenge, team: int) -> Lane:
    ours, theirs = challenge.players[team], challenge.players[1 - team]
    seats: dict[Role, int] = {"player": ours[0], "mate": ours[-1], "rival": theirs[0]}
    return Lane(team=team, cast={step.role: seats[step.role] for step in challenge.card.steps})


def _start_step(contest: Contest, moment: Moment) -> None:
    challenge = contest.challenge
    card = challenge.card
    if challenge.lanes[0].trial is None:

        def deal_all(random: Random) -> list[AnyTrial]:
            seed = random.getrandbits(64)
            return [deal(card, _terms(contest, lane), seed) for lane in challenge.lanes]

        kind = list[Trial[card.params]]  # type: ignore[name-defined]
        trials = moment.chance.settle(kind, deal_all)
        if len(trials) != len(challenge.lanes) or any(trial.inputs for trial in trials):
            raise RecordError("a try was not dealt afresh for each side")
        for lane, trial in zip(challenge.lanes, trials, strict=True):
            lane.trial = trial
    challenge.started = moment.now
    challenge.underway |= not challenge.practice
    contest.enter("try")


def _terms(contest: Contest, lane: Lane) -> Terms:
    challenge = contest.challenge
    return Terms(
        number=len(challenge.tries[lane.team]),
        edge=lane.team == challenge.race_winners,
        gentle=any(contest.gentle[seat] for seat in challenge.players[lane.team]),
    )


def _end_try(contest: Contest, moment: Moment) -> None:
    challenge = contest.challenge
    judged = [(lane, lane.verdict) for lane in challenge.lanes if lane.verdict is not None]
    best, _ = max(
        judged,
        key=lambda pair: (
            not pair[0].forfeited,
            pair[1].mark,
            pair[0].team == challenge.race_winners,
        ),
    )
    outcomes = tuple(
        Outcome(
            team=lane.team,
            cast=lane.cast,
            trial=trial_of(lane),
            verdict=verdict,
            forfeited=lane.forfeited,
            scored=lane is best if challenge.entry.shape == "duel" else verdict.success,
        )
        for lane, verdict in judged
    )
    practice, challenge.practice = challenge.practice, False
    moment.tell(
        ChallengeJudged(
            card=challenge.entry.id, key=contest.key, practice=practice, outcomes=outcomes
        )
    )
    for outcome in () if practice else outcomes:
        challenge.tries[outcome.team].append(outcome.scored)
    if len(challenge.tries[best.team]) == TRIES:
        next_turn(contest, moment)
    else:
        challenge.lanes = [open_lane(challenge, lane.team) for lane in challenge.lanes]
        contest.enter("set")
