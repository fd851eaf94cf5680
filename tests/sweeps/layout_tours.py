"""The table of the layout sweep: each scene, the device that shows it, and the stops to look at.

A stop is the steps that lead to it and a selector of what then shows: see `Visit.go_to`.
"""

import re
from dataclasses import dataclass
from functools import partial

from narrow_escape.games.throw_me_the_idol.challenges.deck import TWELVE
from tests.support.idol import best_move
from tests.support.lesson import shown_on
from tests.support.newcomers import TIPS
from tests.support.pages import wait_until_drawn
from tests.support.wording import pattern_of
from tests.sweeps.layout_visit import LONG_NAMES, Visit
from tests.sweeps.scenes import IDOL, OWN_CARD, SCENES, TEMPLE, VALLEY

EVERY_PARTY = ("two", "four", "most")
_HOST_AWAY = """{
    const { parse } = JSON;
    JSON.parse = (...text) => {
        const data = parse(...text);
        return data?.type === "presence" ? { ...data, host_away: true, may_take_over: true } : data;
    };
}"""


@dataclass(frozen=True)
class Tour:
    scene: str
    device: str
    stops: list[tuple]
    parties: tuple[str, ...] = EVERY_PARTY
    running: bool = True
    """Otherwise it stays paused, because its clock would end it before it was seen."""


def dialog(name=""):
    return f"role=dialog[name=/{pattern_of(name)}/]" if name else "[role=dialog]"


def button(name):
    return f'role=button[name="{name}"]'


def exactly(name):
    return re.compile(f"^{name}$")


def go(path, visit):
    visit.page.goto(f"{visit.devices.url}/{path.format(code=visit.room.code)}")


def lift_the_veil(visit):
    visit.page.locator(".veil:visible").evaluate("(veil) => { veil.hidden = true; }")


def free_character(visit):
    visit.page.locator(".cast button:enabled").last.press("Enter")


def last_player(visit):
    visit.page.locator("button:has(.player-name)").last.press("Enter")


def first_album(visit):
    visit.page.locator(".album-cover").first.press("Enter")


def everyone_leaves(visit):
    visit.host.close()


def a_bot_stands_in(visit):
    seat = (visit.seat_to_act + 1) % len(visit.seats)
    visit.ask("edit", player=visit.host.room["seats"][seat]["id"], bot="easy")


def offer_seats(visit):
    for player in visit.host.room["seats"]:
        visit.host.do("offer", player=player["id"])


def the_host_is_reported_away(visit):
    """The room would say so only after twenty seconds."""
    visit.page.add_init_script(_HOST_AWAY)
    visit.page.reload()


def lock(visit):
    visit.host.do("lock", locked=True)


def explain(tip, visit):
    if showing := visit.host.state.get("tip"):
        visit.ask("understood", tip=showing)
    visit.ask("explain", tip=tip)


def fill_the_deck(visit):
    visit.host.do("configure", options={"own_cards": [OWN_CARD] * 12})
    visit.page.reload()


def swap_to(card, visit):
    while visit.host.view["challenge"]["id"] != card:
        visit.host.move(0, {"do": "swap"})
    wait_until_drawn(visit.page, visit.host.state["version"])
    rules = visit.page.get_by_role("group", name=visit.worded("Rules"))
    rules.get_by_text(visit.worded(TWELVE[card].room.rules)).first.wait_for()


def claim_tokens(visit):
    result = {"do": "award", "tokens": [["wood", "stone", "gold"] * 2] * 2}
    visit.ask("move", seat=0, move={"do": "claim", "result": result})


def report_scores(visit):
    visit.hold_moments()
    visit.host.move(0, {"do": "report", "scores": [3, 1]})


def skip_the_player(visit):
    visit.hold_moments()
    visit.host.do("order", order={"do": "skip", "seat": visit.seat_to_act})


def win_the_race(visit):
    host = visit.host
    while host.view["phase"] == "race":
        move = best_move(host.view, 0)
        visit.hold_moments()
        host.move(host.view["teams"][0]["explorer"], move)


def start_a_box(visit):
    visit.page.locator(".workshop-cover.new").first.press("Enter")


def paint_over_a_start(visit):
    spaces = visit.page.locator('[data-place^="tiles[1][0]"]')
    spaces.and_(visit.page.get_by_label(visit.worded("Start of runner 1"))).first.press("Enter")


def name_the_box(visit):
    visit.page.get_by_label(visit.worded("Its name")).fill(LONG_NAMES[2])


def answer_trials(visit):
    """With the verdict that takes the most room. Bots would need seconds to find one."""
    verdict = {"games": 200, "endless": False, "minutes": 100, "longest": 200, "difficulty": 3}
    answer = {"tally": {}, "done": 1, "verdict": verdict | {"wins": [0.7, 0.3], "fair": False}}
    visit.page.route("**/trial", lambda route: route.fulfill(json=answer))


BOARD = (".table[data-version]",)
LOBBY = (".lobby",)
HELP = ("How to play", dialog("How to play"))
LESSON = ("Learn by playing", lambda visit: shown_on(visit.page), ".lesson")
AGE_QUESTION = "Little, kid or grown-up?"
HOST_CONTROLS = ("Menu", "Host controls")
ENDING = [
    ('role=region[name="Result"]',),
    (Visit.hold_moments, "Awards", "Show everyone", button("What a night!")),
    ("Look at the board", button("Show the result")),
    (partial(go, "replay?room={code}"), button("Step forward")),
]
RULES = ('role=group[name="Rules"]',)
RESULT = (exactly("Result"), ".dare-result")
CLOCK = ("role=timer",)

PAGES = {
    "home": [
        (partial(go, ""), "role=link[name=/Carry on/]"),
        ("Our family", dialog("Our family")),
        ("Our family", first_album, ".album-banner"),
        ("Our family", first_album, "Peekaboo", ".album-close-up"),
    ],
    "others": [
        (partial(go, "connect"), "h1"),
        (partial(go, "replay"), button("Choose a record")),
        (partial(go, "idol"), button("New game")),
        (partial(go, "arcade"), ".dare-poster"),
        ("Blind Passage", dialog("Blind Passage")),
    ],
}

SHELL = {
    "home": Tour(f"{IDOL}/ready", "tablet", PAGES["home"]),
    "pages": Tour(f"{VALLEY}/roll", "tablet", PAGES["others"], ("two",)),
    "dead-ends": Tour(
        f"{VALLEY}/lobby",
        "guest",
        [
            (partial(go, "no-such-page"), "text=This path leads nowhere"),
            (partial(go, "r/BBBB"), "text=No such room"),
            (lock, partial(go, "r/{code}"), ".door >> text=/locked|Knock/"),
        ],
        ("two",),
    ),
    "lobby-dialogs": Tour(
        f"{TEMPLE}/lobby",
        "tablet",
        [
            (last_player, dialog()),
            ("Settings", dialog("Settings")),
            ("Add a player", dialog("Add a player")),
            ("Add a player", free_character, dialog("Little, kid or grown-up?")),
            ("Change the game", dialog("What shall we play?")),
        ],
    ),
    "lobby-tools": Tour(
        f"{IDOL}/lobby",
        "tablet",
        [
            ("Show on TV", dialog("Show on TV")),
            (re.compile("More ways to join|Invite"), dialog("Invite")),
            ("Sound", dialog("Sound")),
            ("Box: ", dialog("Pick a box")),
            ("Settings", "Use our own box", dialog("Use our own box")),
            ("Settings", "Make it your own", "Write a card", ".dare-form"),
            (fill_the_deck, "Settings", "Make it your own", ".dare-own li"),
        ],
        ("two",),
    ),
    "ages": Tour(
        f"{VALLEY}/lobby",
        "tablet",
        [(AGE_QUESTION, ".age-name"), ("Add a player", "Panda", dialog(AGE_QUESTION))],
        ("two",),
    ),
    "lobby-guest": Tour(
        f"{VALLEY}/lobby",
        "guest",
        [LOBBY, ("I already have a seat", dialog("Which one are you?"))],
    ),
    **{
        f"{game}/help": Tour(f"{game}/lobby", "tablet", [HELP], ("two",))
        for game in (VALLEY, TEMPLE, IDOL)
    },
    **{
        f"{game}/lesson": Tour(f"{game}/lobby", "tablet", [LESSON], ("two", "most"))
        for game in (VALLEY, TEMPLE, IDOL)
    },
    **{
        f"{game}/tips": Tour(
            f"{game}/{phase}",
            "tablet",
            [(partial(explain, tip), f".tip[data-tip={tip}] .primary") for tip in TIPS[game]],
            ("two",),
        )
        for game, phase in ((VALLEY, "roll"), (TEMPLE, "ready"), (IDOL, "ready"))
    },
    "menus": Tour(
        f"{IDOL}/ready",
        "phone",
        [
            ("Menu", dialog("Menu")),
            (*HOST_CONTROLS, dialog("Host controls")),
            (*HOST_CONTROLS, last_player, button("Done")),
            (*HOST_CONTROLS, "Pause", button("Carry on")),
        ],
    ),
    "menu-dialogs": Tour(
        f"{VALLEY}/roll",
        "tablet",
        [
            ("Menu", "Cheer", dialog("Cheer them on")),
            ("Menu", "Invite", dialog("Invite")),
            (*HOST_CONTROLS, last_player, "Remove", dialog("Remove")),
            (*HOST_CONTROLS, last_player, "Hand to another device", dialog("Hand over")),
            (a_bot_stands_in, button("I'm back")),
        ],
        ("most",),
    ),
    "stickers": Tour(
        f"{IDOL}/over",
        "tablet",
        [
            ("New stickers", ".album-sheet"),
            ("New stickers", "'s album", ".album-banner"),
            (partial(go, "arcade"), ".dare-best"),
            ("Quick Draw", "A friend here", "text=Which friend?"),
        ],
    ),
    "history": Tour(f"{IDOL}/over", "tablet", [("Menu", "Games so far", ".history li")]),
    "away": Tour(
        f"{TEMPLE}/ready",
        "tv",
        [(everyone_leaves, ".bar-absence"), (re.compile("is away$"), dialog())],
    ),
    "stranded": Tour(
        f"{IDOL}/ready",
        "guest",
        [
            (the_host_is_reported_away, "role=button[name=/Take over/]"),
            (offer_seats, button("Take this seat")),
        ],
        ("most",),
    ),
    "watching": Tour(
        f"{VALLEY}/flip",
        "guest",
        [(button("Ask for a seat"),), ("Ask for a seat", dialog("Ask for a seat"))],
    ),
}

GAMES = {
    **{
        name: Tour(name, "tablet", [LOBBY if name.endswith("lobby") else BOARD])
        for name in SCENES
        if name.split("/")[0] in (VALLEY, TEMPLE, IDOL)
    },
    f"{IDOL}/countdown": Tour(
        f"{IDOL}/countdown", "tablet", [(lift_the_veil, *BOARD)], running=False
    ),
    **{f"{game}/over": Tour(f"{game}/over", "tablet", ENDING) for game in (VALLEY, TEMPLE, IDOL)},
    f"{IDOL}/ready-on-a-tv": Tour(f"{IDOL}/ready", "tv", [BOARD], ("most",)),
    f"{IDOL}/race-on-a-tv": Tour(f"{IDOL}/race", "tv", [BOARD], ("most",)),
    f"{IDOL}/race-on-a-phone": Tour(
        f"{IDOL}/race", "phone", [BOARD, (win_the_race, "text=/grabs the idol/ >> visible=true")]
    ),
}

LIVING_ROOM = {
    "living-room/deck": Tour(
        "living-room/card",
        "tablet",
        [(partial(swap_to, card), *RULES) for card in TWELVE],
        ("most",),
    ),
    "living-room/card": Tour(
        "living-room/card", "tablet", [RULES, RESULT, (report_scores, ".idol-moment")]
    ),
    "living-room/own-card": Tour(
        "living-room/own-card", "tablet", [RULES, ("Timer", *CLOCK)], ("two", "most")
    ),
    "living-room/timer": Tour(
        "living-room/timer", "tablet", [CLOCK, (exactly("Stop"), button("Start: 15 s"))]
    ),
    "living-room/stopwatch": Tour("living-room/stopwatch", "tablet", [CLOCK]),
    "living-room/caller": Tour(
        "living-room/caller", "tablet", [CLOCK, ("Back to the card", *RESULT)]
    ),
    "living-room/claim": Tour("living-room/claim", "tablet", [(button("Yes"),)]),
    "living-room/real-deck": Tour(
        "living-room/real-deck",
        "tablet",
        [RULES, ("Timer", *CLOCK), ("Back to the card", *RESULT), (claim_tokens, button("Yes"))],
    ),
}


def _card_tour(name):
    """Every card is seen with the most players; a pair's and a duel with every party."""
    _, card, stage = name.split("/")
    stops = {
        "brief": [(button("Practise"),), (exactly("Play"), button("Go!"))],
        "set": [(button("Go!"),)],
        "try": [("role=application",)],
    }[stage.split("-")[0]]
    parties = EVERY_PARTY if card in ("blind-passage", "idol-balance") else ("most",)
    return Tour(name, "tablet", stops, parties)


CARDS = {
    **{
        name: _card_tour(name)
        for name in SCENES
        if name.startswith("card/") and not name.endswith("/set")
    },
    "card/watched": Tour("card/idol-balance/set", "tv", [(".dare-actions",)]),
    "card/dialogs": Tour(
        "card/blind-passage/brief",
        "tablet",
        [
            ("Change players", dialog("Who plays instead?")),
            ("Change this challenge", "Skip or switch", "role=button[name=/Go on without/]"),
        ],
        ("most",),
    ),
    "card/verdict": Tour("card/whip-swing/try", "tablet", [(skip_the_player, ".dare-stamp")]),
}


def _workshop_tour(game, *stops):
    """From the lobby to the shelf, and on to a new box."""
    shelf = ("Settings", "Use our own box", "Make a box", ".workshop-plank")
    return Tour(f"{game}/lobby", "tablet", [shelf, (start_a_box, ".bench-spot"), *stops], ("two",))


WORKSHOP = {
    f"{VALLEY}/workshop": _workshop_tour(
        VALLEY,
        (exactly("Ferns"), "text=12 ferns"),
        ("Hidden", "text=Surprises"),
        (exactly("Die"), ".dino-edit-volcano"),
    ),
    f"{TEMPLE}/workshop": _workshop_tour(
        TEMPLE,
        (paint_over_a_start, ".bench-problem"),
        ("Undo", exactly("Dice"), button("More: Dice")),
        ("Timers", ".tr-edit-timer"),
        ("Look", ".workshop-looks"),
        ("Our box", name_the_box, dialog("This box")),
        (".bench-name",),
        ("Back to the shelf", "text=Our boxes"),
        (partial(go, "idol"), "Timers from", dialog("Which box's timers?")),
    ),
    f"{IDOL}/workshop": _workshop_tour(
        IDOL,
        ("Tokens", ".idol-edit-pile"),
        ("Race", ".idol-edit-way"),
        (answer_trials, "Try it", ".trial-verdict"),
    ),
}

TOURS = SHELL | GAMES | LIVING_ROOM | CARDS | WORKSHOP
