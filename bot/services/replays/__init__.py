"""Looking back on finished games, and checking them."""
