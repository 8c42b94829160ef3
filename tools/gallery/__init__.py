"""Every screen as a picture: for the tests, for the docs, and for looking at."""
