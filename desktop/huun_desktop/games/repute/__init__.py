"""The editors of Health and Reputation."""
