"""Many fights at once."""
