"""Each proof takes the box as the one before left it, and yields what it saw."""
