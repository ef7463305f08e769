"""What the games have in common. Nothing here knows a game."""
