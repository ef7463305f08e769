"""A hero's pages."""
