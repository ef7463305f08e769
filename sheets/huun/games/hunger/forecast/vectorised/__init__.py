"""The fast path: many copies of one fight at once, in numpy."""
