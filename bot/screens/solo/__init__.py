"""What only a solo game shows."""
