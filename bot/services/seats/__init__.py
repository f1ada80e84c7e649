"""Leaving, stepping away, pausing and stopping."""
