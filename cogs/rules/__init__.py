"""Reading rules, changing them and saving them."""
