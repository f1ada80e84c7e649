"""Finding rules by name or code, and a server's saved rule sets."""
