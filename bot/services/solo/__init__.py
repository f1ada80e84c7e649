"""Playing alone against computers, and the lessons that it teaches."""
