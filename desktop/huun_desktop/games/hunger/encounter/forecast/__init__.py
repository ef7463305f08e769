"""How the fight is likely to go."""
