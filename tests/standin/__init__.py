"""A stand-in for Discord on loopback, for what simcord cannot do: races, limits and crashes."""
