"""PostgreSQL in place of the SQLite file. All but `url` needs the `postgres` extra."""
