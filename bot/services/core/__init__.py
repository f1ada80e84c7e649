"""What every service works with. It names no feature."""
