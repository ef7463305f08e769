"""Insatiable Hunger («Неутолимый голод»)."""
