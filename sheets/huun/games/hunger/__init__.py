"""Insatiable Hunger («Неутолимый голод»)."""

from huun.core.text import msg

GAME = msg("Insatiable Hunger")
