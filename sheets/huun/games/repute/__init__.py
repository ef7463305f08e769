"""Health and Reputation: two tracks of harm, their conditions, and the luck roll."""

from huun.core.i18n import msg

GAME = msg("Health and Reputation")
