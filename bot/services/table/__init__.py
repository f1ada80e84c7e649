"""A game from the deal to its end. It names no feature."""
