"""For people who study games: bots at play, reports, and environments for learning."""

from narrow_escape.lab.imagination import imagine
from narrow_escape.lab.playout import make_bot, play_out
from narrow_escape.lab.simulation import simulate, tournament

__all__ = ["imagine", "make_bot", "play_out", "simulate", "tournament"]
