"""What the windows of all games' encounters have in common."""
