"""The box: engine, games, menus, drawing, storage and the command line."""
