"""What every command and click passes through. It names no feature."""
