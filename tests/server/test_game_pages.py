from types import SimpleNamespace

from narrow_escape.server import pages


def test_a_games_page_cannot_take_a_path_that_is_in_use():
    wanted = ["replay", "r/BCDF", "", "{anything}", "practice", "practice"]
    kit = SimpleNamespace(name="pig", pages=[SimpleNamespace(path=path) for path in wanted])
    ours = pages.routes()
    routes = pages.with_game_pages(ours, [kit])
    assert [route.path for route in routes] == [*(route.path for route in ours), "/practice"]
