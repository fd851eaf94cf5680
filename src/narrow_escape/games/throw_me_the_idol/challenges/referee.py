"""A challenge from the drawn card to its result: what is allowed, and when."""

from collections.abc import Sequence

from narrow_escape.core.errors import IllegalMove, SetupError, shown, suggest
from narrow_escape.core.plain import plain
from narrow_escape.core.rules import Adjust, Moment, Move, Order
from narrow_escape.games.throw_me_the_idol.challenges import living_room, tries
from narrow_escape.games.throw_me_the_idol.challenges.deck import (
    REAL_CARD,
    TWELVE,
    Entry,
)
from narrow_escape.games.throw_me_the_idol.challenges.events import (
    ChallengeBegan,
    ChallengeSkipped,
    ChallengeSwitched,
)
from narrow_escape.games.throw_me_the_idol.challenges.living_room_moves import LIVING_ROOM_MOVES
from narrow_escape.games.throw_me_the_idol.challenges.moves import (
    Attempt,
    Compete,
    Go,
    Keep,
    Practise,
    Skip,
    Switch,
)
from narrow_escape.games.throw_me_the_idol.challenges.options import Options
from narrow_escape.games.throw_me_the_idol.challenges.progress import Progress
from narrow_escape.games.throw_me_the_idol.challenges.state import (
    Challenge,
    Contest,
    Players,
    Result,
    Stage,
)
from narrow_escape.games.throw_me_the_idol.words import words

_STAGE_OF: dict[type[Move], Stage] = {
    Practise: "brief",
    Compete: "brief",
    Go: "set",
    Keep: "try",
    Attempt: "try",
    **dict.fromkeys(LIVING_ROOM_MOVES, "room"),
}


def open_contest(options: Options, players: int, revision: int) -> Contest:
    gentle = options.gentle
    if not isinstance(gentle, bool) and len(gentle) != players:
        raise SetupError(f"gentle needs one value for each of {players} seats, not {len(gentle)}")
    if options.arcade is not None and options.arcade not in TWELVE:
        hint = suggest(options.arcade, TWELVE)
        raise SetupError(f"there is no challenge {shown(options.arcade)}; {hint}")
    return Contest(
        options=options,
        gentle=[gentle] * players if isinstance(gentle, bool) else list(gentle),
        revision=revision,
    )


def draw(contest: Contest, moment: Moment) -> Entry:
    """The next card that there are enough players for."""
    if contest.options.arcade is not None:
        return TWELVE[contest.options.arcade]
    deck = _deck(contest)
    return deck.pop(moment.chance.below(len(deck)))


def draw_named(contest: Contest, card: str) -> Entry:
    """Take out a card that is known to have been drawn."""
    deck = _deck(contest)
    return deck.pop([entry.id for entry in deck].index(card))


def _deck(contest: Contest) -> list[Entry]:
    """It is filled when it is found empty."""
    if not contest.deck:
        options, smaller_team = contest.options, len(contest.gentle) // 2
        printed = [REAL_CARD] * len(TWELVE) if options.deck == "real" else TWELVE.values()
        contest.deck = [entry for entry in printed if entry.per_team <= smaller_team]
        contest.deck += [card.entry(number) for number, card in enumerate(options.own_cards, 1)]
    return contest.deck


def begin(
    contest: Contest,
    entry: Entry,
    race_winners: int,
    players: Sequence[Sequence[int]],
    moment: Moment,
) -> None:
    form = contest.options.challenges if entry.id in TWELVE else "living-room"
    contest.current = Challenge(
        entry=entry,
        race_winners=race_winners,
        players=(tuple(players[0]), tuple(players[1])),
        forms=[form, form],
        tries=([], []),
    )
    moment.tell(ChallengeBegan(entry.id, entry.title, entry.title_phrase))
    tries.next_turn(contest, moment)


def cast(contest: Contest) -> Players:
    return contest.challenge.players


def can_pick(contest: Contest) -> bool:
    """Challengers may change until the first try, practice included, is agreed on."""
    challenge = contest.challenge
    is_open = challenge.stage in ("brief", "room") and living_room.can_pick(challenge)
    return is_open and not (challenge.underway or challenge.absent)


def recast(contest: Contest, players: Sequence[Sequence[int]]) -> None:
    challenge = contest.challenge
    challenge.players = (tuple(players[0]), tuple(players[1]))
    if challenge.stage == "brief":
        challenge.lanes = [tries.open_lane(challenge, lane.team) for lane in challenge.lanes]
        challenge.agreed &= {seat for lane in challenge.lanes for seat in lane.cast.values()}


def take_result(contest: Contest) -> Result | None:
    """How the challenge ended, once; `None` while it goes on."""
    result, contest.result = contest.result, None
    return result


def to_act(contest: Contest) -> list[int]:
    if contest.challenge.stage == "room":
        return list(range(len(contest.gentle)))
    return sorted(tries.waiting_for(contest.challenge))


def legal(contest: Contest, seat: int) -> list[Move]:
    challenge = contest.challenge
    if seat not in to_act(contest):
        return []
    match challenge.stage:
        case "brief":
            return [Compete(), Practise()]
        case "set":
            return [Go()]
        case "try":
            trial = tries.known_to(challenge.card, tries.trial_of(challenge.lane_of(seat)), None)
            return [Attempt(plain(challenge.card.example(trial)))]
    return living_room.legal(contest)


def check(contest: Contest, seat: int, move: Move) -> int:
    challenge = contest.challenge
    if _STAGE_OF.get(type(move)) != challenge.stage:
        raise IllegalMove(words(f"challenges.refusals.stage.{challenge.stage}"))
    if seat not in to_act(contest):
        raise IllegalMove(words("challenges.refusals.waiting"))
    match move:
        case _ if challenge.stage == "room":
            living_room.check(contest, seat, move)
        case Keep() | Go(own_clock=True) if not contest.keeps_progress:
            raise IllegalMove("a game of revision 1 keeps no try in progress")
        case Keep():
            tries.progress_after(contest, challenge.lane_of(seat), move)
        case Attempt():
            step = len(tries.trial_of(challenge.lane_of(seat)).inputs)
            tries.read_input(challenge.card, step, move.input)
    return 0


def play(contest: Contest, seat: int, move: Move, moment: Moment) -> None:
    challenge = contest.challenge
    match move:
        case _ if challenge.stage == "room":
            living_room.play(contest, seat, move, moment)
        case Attempt():
            lane = challenge.lane_of(seat)
            made = tries.read_input(challenge.card, len(tries.trial_of(lane).inputs), move.input)
            tries.act(contest, lane, made, moment)
        case Keep():
            tries.keep(contest, challenge.lane_of(seat), move, moment)
        case Go(own_clock=True):
            challenge.agreed.add(seat)
            challenge.lane_of(seat).progress = Progress()
        case _:
            challenge.agreed.add(seat)
            challenge.practice |= isinstance(move, Practise)
    tries.carry_on(contest, moment)


def obey(contest: Contest, order: Order, moment: Moment) -> None:
    match order:
        case Adjust(key="gentle", value=bool(gentle)) if 0 <= order.seat < len(contest.gentle):
            contest.gentle[order.seat] = gentle
        case Skip():
            _skip(contest, order.seat, moment)
        case Switch():
            _switch(contest, order, moment)
        case _:
            raise IllegalMove("a challenge's only help is gentle, which is on or off for a seat")
    tries.carry_on(contest, moment)


def deadline(contest: Contest) -> int | None:
    challenge = contest.current
    if challenge is None:
        return None
    if challenge.stage == "room":
        return living_room.deadline(challenge)
    return tries.deadline(challenge)


def expire(contest: Contest, moment: Moment) -> None:
    if contest.challenge.stage == "room":
        living_room.expire(contest.challenge, moment)
        return
    tries.expire(contest, moment)
    tries.carry_on(contest, moment)


def prompt(contest: Contest, seat: int) -> str:
    mark = f"{contest.key}{living_room.prompt(contest.challenge)}"
    return f"challenge {mark}{'' if seat in to_act(contest) else ' waiting'}"


def _skip(contest: Contest, seat: int, moment: Moment) -> None:
    challenge = contest.challenge
    if challenge.stage == "room" or seat not in tries.waiting_for(challenge):
        raise IllegalMove(words("challenges.refusals.not_waiting"))
    challenge.absent.add(seat)
    for lane in challenge.lanes if contest.revision > 1 else ():
        # Nobody is asked to play their part in a try that is already lost.
        if seat in (lane.cast.get("player"), lane.cast.get("mate")):
            challenge.absent.update(lane.cast.values())
    moment.tell(ChallengeSkipped(seat))


def _switch(contest: Contest, order: Switch, moment: Moment) -> None:
    challenge = contest.challenge
    if not challenge.on_screen:
        raise IllegalMove(words("challenges.refusals.living_room_only"))
    if order.team is not None and challenge.entry.shape != "ladder":
        raise IllegalMove(words("challenges.refusals.ladder_only"))
    asked = (0, 1) if order.team is None else (order.team,)
    teams = [team for team in asked if challenge.forms[team] != order.form]
    if not teams:
        raise IllegalMove(words("challenges.refusals.same_form"))
    playing = any(lane.team in teams for lane in challenge.lanes)
    if any(challenge.tries[team] for team in teams) or (playing and challenge.stage == "try"):
        raise IllegalMove(words("challenges.refusals.begun"))
    living_room.leave(challenge)
    for team in teams:
        challenge.forms[team] = order.form
    moment.tell(ChallengeSwitched(tuple(challenge.forms)))
    if playing or challenge.stage == "room":
        tries.next_turn(contest, moment)
