"""The editors of Insatiable Hunger."""
