"""The connection to Discord, and what arrives through it."""
