"""The party side by side, and the steps that are taken for all of it."""
