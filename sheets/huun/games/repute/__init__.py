"""Health and Reputation: two tracks of harm, their conditions, and the luck roll."""
