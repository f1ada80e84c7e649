"""Preferences, languages and being forgotten."""
