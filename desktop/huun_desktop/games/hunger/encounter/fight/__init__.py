"""The tracker of a running fight."""
