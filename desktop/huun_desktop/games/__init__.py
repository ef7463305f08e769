"""Each game's pages on screen."""
