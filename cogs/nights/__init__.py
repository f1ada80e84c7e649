"""`/night` and its buttons: game nights, which run themselves."""
