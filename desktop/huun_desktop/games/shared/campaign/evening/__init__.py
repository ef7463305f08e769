"""The Evening page of any game’s campaign: its scenes in a list, and the chosen one to prepare and run."""
