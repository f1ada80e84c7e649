"""What each button, menu and form does, grouped by subject."""
