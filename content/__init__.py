"""Words and pictures, and nothing of hardware."""
