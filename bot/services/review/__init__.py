"""A private review of one's own moves in a finished game."""
