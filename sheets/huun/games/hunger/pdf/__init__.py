"""The printed pages of Insatiable Hunger."""
