"""What runs any game: scenes, views, chance, undo and the loop."""
