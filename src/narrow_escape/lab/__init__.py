"""For people who study games: bots at play, reports, and environments for learning."""

from narrow_escape.lab.playout import make_bot, play_out

__all__ = ["make_bot", "play_out"]
