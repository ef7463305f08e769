"""Who can hurt whom."""
