"""The table and the hand, put together from the table's pieces and the features'."""
