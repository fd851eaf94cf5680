"""For the tests of the shell, which use a real game only as something to host."""

import random
from contextlib import contextmanager

from playwright.sync_api import expect

import narrow_escape
from tests.support.pages import ending_of

GAME = "dinosaur-escape"
TITLE = "Dinosaur Escape"


def button(scope, name):
    return scope.get_by_role("button", name=name)


def join_as(scope, character, age="Grown-up"):
    """Picks a character that this device does not remember, and answers the question of age."""
    button(scope, character).click()
    page = getattr(scope, "page", scope)
    button(page.get_by_role("dialog", name="Little, kid or grown-up?"), age).click()


def names_in_lobby(page):
    return page.locator(".lobby .player-name")


def card_of(scope, name):
    return scope.locator(f':is(.player, .actor):has(.player-name:text-is("{name}"))')


@contextmanager
def in_settings(page):
    """The lobby's settings, which are closed again after the block."""
    button(page, "Settings").click()
    dialog = page.get_by_role("dialog", name="Settings")
    yield dialog
    button(dialog, "Close").click()


def choose_setting(page, label):
    with in_settings(page) as settings:
        button(settings, label).click()
        expect(button(settings, label)).to_have_attribute("aria-pressed", "true")


def finished_game(name=GAME, players=2):
    game = narrow_escape.new_game(name, players=players, seed=1)
    chooser = random.Random(1)
    while game.winners is None:
        if game.to_act:
            seat = chooser.choice(game.to_act)
            game.play(seat, chooser.choice(game.legal_moves(seat)))
        else:
            game.advance(game.deadline)
    return game


def game_at(phase, players=2):
    """A game in which seat 0 has just rolled its way to `phase`."""
    for seed in range(100):
        game = narrow_escape.new_game(GAME, players=players, seed=seed)
        game.play(0, {"do": "roll"})
        if game.view(None)["phase"] == phase:
            return game
    raise LookupError(phase)


def race_without_seat_0():
    """A Temple Run for three, at the start of the first turn after seat 0 went out."""
    for seed in range(100):
        game = narrow_escape.new_game("temple-run", players=3, seed=seed)
        while not game.view(None)["outs"] or game.view(None)["phase"] not in ("ready", "over"):
            seat = game.to_act[0]
            game.play(seat, game.legal_moves(seat)[0])
        if [out["seat"] for out in game.view(None)["outs"]] == [0]:
            return game
    raise LookupError


def host_an_ending(server, devices, **room_fields):
    """A room whose game is over, and a device that hosts it and holds every seat."""
    room = server.plant(finished_game().record(), **room_fields)
    page = devices.open_room(room, [room.host_key, *room.keys])
    ending_of(page).wait_for()
    return room, page
