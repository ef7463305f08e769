"""The window around the documents. It knows no game."""
