"""What a hero still lacks. It breaks no rule, so it is no warning."""

from huun.core.i18n import Words, msg, msg_n
from huun.games.hunger.rules.view import HeroView
from huun.games.hunger.tables import NUMBERS


def points_left(view: HeroView) -> int:
    return view.points_allowed - view.points_spent.value


def missing(view: HeroView) -> dict[str, Words]:
    """Points that the GM awarded may be saved up."""
    lacks: dict[str, Words] = {}
    if not view.hero.name.strip():
        lacks["who"] = msg("no name")
    if view.points_spent.value < NUMBERS["skill_points"].value:
        lacks["skills"] = msg_n("{n} point to spend", "{n} points to spend", points_left(view))
    if not view.hero.gear:
        lacks["gear"] = msg("no gear")
    return lacks
