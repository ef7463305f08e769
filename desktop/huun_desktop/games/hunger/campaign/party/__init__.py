"""What this game shows of its party, and does for it."""
