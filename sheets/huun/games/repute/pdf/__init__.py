"""Health and Reputation on paper."""
