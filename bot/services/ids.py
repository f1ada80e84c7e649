"""Short ids that people can read out and type."""

import secrets

_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # none that is mistaken for another


def new_id() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(6))
