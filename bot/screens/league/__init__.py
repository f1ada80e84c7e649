"""Boards, records, gains, and what a league's manager reads."""
