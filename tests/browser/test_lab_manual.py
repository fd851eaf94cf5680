"""The first section of `docs/lab.md`, step by step as it is written there."""

import re
import shlex
from pathlib import Path

from playwright.sync_api import expect

from tests.support.own_bots import started
from tests.support.pages import a_move
from tests.support.shell import button, card_of

MANUAL = (Path(__file__).parents[2] / "docs" / "lab.md").read_text("utf-8")
STEPS = MANUAL.split("\n## ")[1]
BOT, RATE, SERVE, SEAT = re.findall(r"```\w+\n(.*?)```", STEPS, re.S)
NOTE_COPIES = 'addEventListener("copy", ({ target }) => { window.copied = target.value; })'


def arguments(line):
    program, *rest = shlex.split(line)
    assert program == "narrow-escape"
    return rest


def save_bot(folder):
    assert len([*filter(None, BOT.splitlines())]) == 10
    (folder / re.search(r"Save this as `(.*?)`", STEPS)[1]).write_text(BOT)


def test_the_ten_line_bot_is_rated_above_random_and_forfeits_nothing(tmp_path):
    save_bot(tmp_path)
    with started(tmp_path, *arguments(RATE)) as run:
        output, errors = run.communicate()
    assert (run.returncode, errors, "forfeit" in output) == (0, "", False)
    ratings = {bot: int(elo) for bot, elo in re.findall(r"(\S+) +(\d+) +-?\d+ to \d+", output)}
    assert len(ratings) == 5
    assert ratings["expert"] > ratings["mybot:Mine"] > ratings["random"]


def test_the_ten_line_bot_plays_a_person_in_the_browser(devices, tmp_path):
    save_bot(tmp_path)
    assert arguments(SERVE) == ["serve"]  # The fixture runs that, on a port and folder of its own.
    play, invite, copy, start = re.findall(r"\*\*([A-Z][a-z ]+)\*\*", STEPS)
    devices.expect_words("Mine")
    page = devices.open(script=NOTE_COPIES)
    for name in (f"{play}: Temple Run", invite, copy, "Close"):
        button(page, name).click()
    with started(tmp_path, *arguments(SEAT.replace("LINK", page.evaluate("copied")))) as bot:
        expect(card_of(page, "Mine")).to_contain_text("guest bot")
        card_of(page, "Mine").locator(".figure").drag_to(card_of(page, "Fox"))
        expect(card_of(page, "Mine")).to_contain_text("goes first")
        button(page, start).click()
        # The idol is the person's to press only when the bot has had its turn.
        expect(page.locator(".tr-idol")).to_be_enabled()
        with a_move(page):
            page.locator(".tr-idol").click()
        bot.terminate()
        output, errors = bot.communicate()
    assert "Mine is playing game 1, temple-run." in output
    assert (errors, "random move" in output) == ("", False)
