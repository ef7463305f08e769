"""Documents and their numbers in words."""
