"""Everything around a game: home, set-up, pause, settings and notices."""
