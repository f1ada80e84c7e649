"""Getting screens to Discord: routes, order, pacing and retries."""
