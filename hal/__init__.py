"""The hardware, and nothing of games."""
