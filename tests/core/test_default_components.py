from importlib import import_module

from narrow_escape.core.components import default_text


def test_rules_in_a_packages_own_module_find_the_components_beside_them(tmp_path, monkeypatch):
    package = tmp_path / "one_file_game"
    package.mkdir()
    (package / "__init__.py").write_text("class Rules: ...")
    (package / "components.toml").write_text("goal = 3")
    monkeypatch.syspath_prepend(tmp_path)
    assert default_text(import_module(package.name).Rules()) == "goal = 3"
