"""Opening a table, joining it, and rematches."""
