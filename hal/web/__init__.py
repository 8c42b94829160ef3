"""The ports as a browser page."""
