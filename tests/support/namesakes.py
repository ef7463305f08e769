"""Rows whose names are easily mistaken for one another."""

from support import hero
from support.fights import row

NAMES = (
    *("Guard", "Guard", "Guard", " guard", "Guard 1", "Guard 2", "Guard  2", "Guard 3", "Guard 2 1", "Guard 02"),
    *("", "Unnamed fighter", "Unnamed fighter 2", "Безымянный боец 1", "2", "?", "Gu", "Йан", "И\u0306ан"),
)


def any_row(dice, side="foes", **keys):
    gear = dice.choice((("spear",), ("knife", "euatl"), ("axe", "wooden_shield")))
    return row(hero(*gear, name=dice.choice(NAMES)), side, count=dice.choice((1, 1, 2, 3)), **keys)
