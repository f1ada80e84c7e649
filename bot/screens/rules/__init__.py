"""Rules in words, and the host's menus for changing them."""
