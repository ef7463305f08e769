"""Building an encounter."""
