"""The on-screen cards, one module each, found by name."""
