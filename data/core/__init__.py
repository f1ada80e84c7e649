"""The queries that every game needs."""
