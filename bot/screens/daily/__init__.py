"""What the daily deal shows: a try, its result, the boards and the daily post."""
