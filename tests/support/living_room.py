"""Cards in the living room, for the browser tests."""

from tests.support.idol import idol, win_race


def game_at(card_id, players=2, **options):
    """A game whose first race team 0 have won, swapped on as far as that card."""
    game = win_race(idol(players, **options))
    while game.view(None)["challenge"]["id"] != card_id:
        game.play(0, {"do": "swap"})
    return game


def room_at(server, card_id, players=2, **options):
    return server.plant(game_at(card_id, players, **options).record())


def enter(card, *scores):
    for team, score in zip(("Indiana", "Belloq"), scores, strict=False):
        row = card.page.locator(".dare-result").filter(has_text=team)
        row.get_by_role("button", name=str(score)).click()
