"""A view as pixels, light and tones. Knows views, not games."""
