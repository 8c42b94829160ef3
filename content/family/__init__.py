"""The one reader of the lists and spreadsheets that families bring. Start at `reader`."""
