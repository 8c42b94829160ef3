"""The `gamebox` command: the only place that picks a HAL."""
