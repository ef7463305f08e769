"""The compact editor of a foe."""
