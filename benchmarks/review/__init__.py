"""Measuring the review, and fitting its estimate."""
