"""Move logs: reading them, checking them, writing them and replaying them."""
