"""Game nights: sign-up, rounds of tables, a final and a winner."""
