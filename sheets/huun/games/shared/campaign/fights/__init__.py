"""What the campaigns of games with fights share: scenes with a fight, checks and rewards, and their forecast."""
