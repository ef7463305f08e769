"""Drawing that the screen and the paper share."""
