"""The Evening page’s parts that are this game’s own: fights, checks and rewards."""
