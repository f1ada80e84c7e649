"""Computer players. They get a seat's view and its events, and nothing else."""
