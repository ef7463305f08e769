"""Insatiable Hunger («Неутолимый голод»)."""

from huun.core.i18n import msg

GAME = msg("Insatiable Hunger")
