"""A campaign of Insatiable Hunger: its party and its scenes."""
