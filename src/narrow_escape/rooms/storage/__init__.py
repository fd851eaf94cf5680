"""Keeping rooms: the journal that writes each version, and the stores that it writes to."""
