"""All SQL, and the stored form of a game."""
