"""Measures in words."""

from huun.core.i18n import Words, joined, msg
from huun.games.karma.tables import SILVER_IN_GOLD


def money(silver: int) -> Words:
    gold, rest = divmod(abs(silver), SILVER_IN_GOLD)
    coins = (msg("{n} gp", n=gold) if gold or not rest else "", msg("{n} sp", n=rest) if rest else "")
    return joined(("−" if silver < 0 else "", joined(coins, " ")), "")


def pounds(weight: float) -> Words:
    """Weights come in halves of a pound."""
    return msg("{n} lb", n=int(weight)) if weight == int(weight) else msg("{n}.5 lb", n=int(weight))
