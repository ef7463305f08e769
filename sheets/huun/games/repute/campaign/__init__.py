"""A campaign: its party, the dangers of its scenes, and playing them."""
