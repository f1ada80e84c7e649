"""The table before the deal, and the queue after it."""
