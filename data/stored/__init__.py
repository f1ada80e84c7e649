"""What is written to the database and to replay files, and how older formats are read."""
