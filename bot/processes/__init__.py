"""What is needed only when several processes share a PostgreSQL database."""
