"""A game night's board and announcements."""
