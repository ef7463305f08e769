"""Finding foes who make a fight as risky as the GM wants, in any game."""
