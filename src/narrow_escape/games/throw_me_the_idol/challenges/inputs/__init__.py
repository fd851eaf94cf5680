"""The kinds of input that cards share, each with the errors that a hand makes."""
