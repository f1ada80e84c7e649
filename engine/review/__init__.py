"""A look back at one player's own moves, judged by what they could see then."""
