"""Health and Reputation: two tracks of harm, their conditions, and the luck roll."""

from huun.core.text import msg

GAME = msg("Health and Reputation")
