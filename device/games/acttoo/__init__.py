"""Act Too: team charades, "I am… who…"."""
