"""One function for each thing that a person can do. Nothing here knows Discord."""
