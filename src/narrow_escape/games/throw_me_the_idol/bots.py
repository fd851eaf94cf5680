"""The game's bots: one that races, and one that takes the challenges."""

from random import Random

from msgspec.structs import replace

from narrow_escape.core.bots import Bot, Decision, Level, RandomBot, Sight
from narrow_escape.games.throw_me_the_idol import challenges
from narrow_escape.games.throw_me_the_idol.race.bot import SKILLS, RaceBot


class Adventurer:
    def __init__(self, level: Level, random: Random) -> None:
        self._racer: Bot = (
            RaceBot(SKILLS[level], random) if level in SKILLS else _RandomRacer(random)
        )
        self._challenger: Bot = challenges.ChallengeBot(level, random)

    def decide(self, sight: Sight) -> Decision | None:
        is_challenge = sight.view["phase"] == "challenge"
        return (self._challenger if is_challenge else self._racer).decide(sight)


class _RandomRacer(RandomBot):
    """Picks nobody, since a team of such bots could go on picking and never be ready."""

    def decide(self, sight: Sight) -> Decision | None:
        legal = [move for move in sight.legal if move["do"] != "pick"]
        return super().decide(replace(sight, legal=legal))
