"""The side panel of a fight: the next action, from choice to dice."""
