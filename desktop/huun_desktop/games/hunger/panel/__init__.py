"""The side panel of a hero or a foe."""
