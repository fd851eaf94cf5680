"""This game's sentences, which are in `locales/`."""

from pathlib import Path

from narrow_escape.core.words import Catalogue

words = Catalogue("dinosaur-escape", Path(__file__).parent / "locales")
