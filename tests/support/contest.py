"""The challenges' part of the conformance subject."""

from random import Random

from msgspec.structs import replace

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
