from types import SimpleNamespace

from narrow_escape.service.assets import Assets


def test_a_games_files_and_catalogues_are_served_wherever_its_package_lies(tmp_path):
    for name in ("front/art/die.svg", "locales/en.json", "front/notes.py", "secrets.json"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(name)
    kit = SimpleNamespace(name="big-pig", web=tmp_path / "front")
    assets = Assets([kit])
    assert assets.folder(kit) == f"static/{assets.build}/games/big_pig/web/"
    assert assets.read("games/big_pig/web/art/die.svg") == b"front/art/die.svg"
    assert "games/big_pig/locales/en.json" in assets
    assert "games/big_pig/web/notes.py" not in assets
    assert "games/big_pig/secrets.json" not in assets
    (tmp_path / "locales/en.json").write_text("{}")
    assert Assets([kit]).build != assets.build
