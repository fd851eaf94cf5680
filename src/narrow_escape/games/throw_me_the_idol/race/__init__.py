"""The Temple Race: each team builds a path of cards toward the idol's chamber."""
