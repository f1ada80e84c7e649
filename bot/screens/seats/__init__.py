"""Stand-ins, pauses, leaving and votes to stop."""
