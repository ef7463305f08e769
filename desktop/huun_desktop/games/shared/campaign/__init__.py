"""The pages and steps that every game’s campaign has."""
