"""Getting a game night to Discord: its threads, its board and its announcements."""
