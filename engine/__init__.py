"""The game itself: pure functions on frozen values, using the standard library alone."""
