"""Pig's catalogue, which Python and the page share."""

from pathlib import Path

from narrow_escape.authoring import Catalogue

words = Catalogue("pig", Path(__file__).parent / "locales")
