"""Opening a table, joining it, and hosting it."""
