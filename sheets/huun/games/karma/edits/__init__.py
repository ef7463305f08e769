"""Changes that follow a rule."""
