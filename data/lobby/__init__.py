"""Where tables may open, and who is told of them."""
