"""The database itself, be it SQLite or PostgreSQL: connections, schema and copies."""
