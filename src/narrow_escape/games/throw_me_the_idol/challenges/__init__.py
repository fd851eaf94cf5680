"""Daring Challenges, from the drawn card to the tokens that it pays.

The game keeps one `Contest`. It calls `draw` and `begin`, passes on moves, orders and deadlines,
and after each of them asks `take_result`. Who plays, and what tokens are worth, is its own affair.
"""

from narrow_escape.games.throw_me_the_idol.challenges.bot import ChallengeBot
from narrow_escape.games.throw_me_the_idol.challenges.deck import Entry
from narrow_escape.games.throw_me_the_idol.challenges.events import narrate
from narrow_escape.games.throw_me_the_idol.challenges.moves import MOVES, ORDERS
from narrow_escape.games.throw_me_the_idol.challenges.options import (
    EDITOR,
    HELPS,
    PAGES,
    SETTINGS,
    Options,
)
from narrow_escape.games.throw_me_the_idol.challenges.referee import (
    begin,
    can_pick,
    cast,
    check,
    deadline,
    draw,
    draw_named,
    expire,
    legal,
    obey,
    open_contest,
    play,
    prompt,
    recast,
    take_result,
    to_act,
)
from narrow_escape.games.throw_me_the_idol.challenges.state import Contest, Result
from narrow_escape.games.throw_me_the_idol.challenges.views import ChallengeView, view

__all__ = [
    "EDITOR",
    "HELPS",
    "MOVES",
    "ORDERS",
    "PAGES",
    "SETTINGS",
    "ChallengeBot",
    "ChallengeView",
    "Contest",
    "Entry",
    "Options",
    "Result",
    "begin",
    "can_pick",
    "cast",
    "check",
    "deadline",
    "draw",
    "draw_named",
    "expire",
    "legal",
    "narrate",
    "obey",
    "open_contest",
    "play",
    "prompt",
    "recast",
    "take_result",
    "to_act",
    "view",
]
