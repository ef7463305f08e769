"""The pages of a Karma encounter."""
