"""Driving challenges in tests, and their part of the conformance subject."""

import json
from pathlib import Path
from random import Random

from msgspec.structs import replace

from narrow_escape.core.bots import Lookout
from narrow_escape.core.plain import plain
from narrow_escape.games import KITS, new_match
from narrow_escape.games.throw_me_the_idol.challenges import ChallengeBot
from narrow_escape.games.throw_me_the_idol.challenges.deck import TWELVE
from narrow_escape.games.throw_me_the_idol.challenges.views import keeps_secret


def scramble(contest, seats, random):
    challenge = contest.current
    for lane in challenge.lanes if challenge else ():
        if lane.trial and not keeps_secret(challenge, lane, seats):
            secret = challenge.card.hide(
                lane.trial.terms, lane.trial.params, Random(random.random())
            )
            lane.trial = replace(lane.trial, secret=secret)


def reveals(move):
    """An input or a timeout may end a try, whose verdict shows its secret."""
    return move is None or move["do"] == "attempt"


def arcade(card_id, *, players=None, seed=1, **options):
    """A match at the start of one card. Team 0 are the Race Winners."""
    players = players or 2 * TWELVE[card_id].per_team
    options = {"arcade": card_id, **options}
    return new_match("throw-me-the-idol", players=players, seed=seed, options=options)


def at_challenge(*, players=2, seed=1, **options):
    """A whole game, raced by experts as far as its first challenge."""
    match = new_match("throw-me-the-idol", players=players, seed=seed, options=options)
    return race_on(match)


def race_on(match):
    bot, lookout = KITS["throw-me-the-idol"].make_bot("expert", Random(0)), Lookout(match)
    while (phase := match.view().phase) not in ("challenge", "over"):
        if phase == "countdown":
            match.advance(match.deadline)
        elif phase == "ready":
            for team in match.view().teams:
                play(match, team.explorer, "ready")
        else:
            seat = match.view().teams[0].explorer
            match.play(seat, match.read_move(bot.decide(lookout.sight(seat)).move))
    return match


def challenge_of(match, *seats):
    return plain(match.view(frozenset(seats)))["challenge"]


def play(match, seat, do, /, **fields):
    match.play(seat, match.read_move({"do": do, **fields}))


def order(match, do, **fields):
    match.obey(match.read_order({"do": do, **fields}))


def start_step(match):
    """Everyone does without practice and says go."""
    while (challenge := challenge_of(match))["stage"] != "try":
        play(match, challenge["waiting"][0], "compete" if challenge["stage"] == "brief" else "go")


def attempt(match, seat, level="expert"):
    bot = ChallengeBot(level, Random(len(match.steps)))
    match.play(seat, match.read_move(bot.decide(Lookout(match).sight(seat)).move))


def play_try(match):
    """Experts play up to the next verdict."""
    judged = len(told(match, "judged"))
    while len(told(match, "judged")) == judged:
        start_step(match)
        attempt(match, challenge_of(match)["waiting"][0])
    return told(match, "judged")[-1]


def told(match, kind):
    return [event for event in plain(match.events) if event["kind"] == f"challenge_{kind}"]


def released_record(name):
    sample = Path(__file__).parent.parent / "games" / "samples" / f"{name}.json"
    return json.loads(sample.read_text("utf-8"))["record"]


def kept_verdicts(record):
    outcomes = [outcome for step in record["steps"] for outcome in step.get("chance", ())]
    return [each["verdict"] for each in outcomes if isinstance(each, dict) and "verdict" in each]
