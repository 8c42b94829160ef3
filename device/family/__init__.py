"""The cards and names that a family has brought to the box. Start at `shelf`."""
