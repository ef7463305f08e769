"""What the fight did to the heroes."""
