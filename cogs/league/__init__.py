"""`/leaderboard`, `/stats` and `/league`."""
