"""The exact chances of every loss over a scene or an evening."""
