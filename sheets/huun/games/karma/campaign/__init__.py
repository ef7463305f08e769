"""A party and its evenings."""
