"""What outlasts a pulled plug."""
