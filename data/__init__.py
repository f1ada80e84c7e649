"""Values, their stored form, and all SQL."""
