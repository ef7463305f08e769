"""What lost health does, and what a blow takes. All of it is ours."""

from typing import Literal

from huun.core.i18n import Words, msg, msg_in
from huun.core.numbers import Term
from huun.games.karma.model.house_rules import HouseRules
from huun.games.karma.tables import BRUISING, Item

Zone = Literal["unhurt", "light", "heavy", "grave", "down", "dead"]
ZONES: dict[Zone, Words] = {
    "unhurt": msg("unhurt"),
    "light": msg("light wounds"),
    "heavy": msg("heavy wounds"),
    "grave": msg_in("karma", "grave wounds"),
    "down": msg_in("karma", "down"),
    "dead": msg_in("fate", "killed"),
}
_PENALTIES = {"heavy": -1, "grave": -2, "down": -2, "dead": -2}


def zone_of(health: int, damage: int) -> Zone:
    """Heavy from half health, grave from a quarter, down at 0 and dead at minus full health."""
    left = health - damage
    if not damage:
        return "unhurt"
    if left <= 0:
        return "dead" if left <= -health else "down"
    return "grave" if 4 * left <= health else "heavy" if 2 * left <= health else "light"


def wound_term(rules: HouseRules, health: int, damage: int) -> Term:
    penalty = _PENALTIES.get(zone_of(health, damage), 0) if rules.wounds == "hinder" else 0
    return Term(msg("Wounds"), penalty, "ours")


def has_least_damage(rules: HouseRules, weapon: Item) -> bool:
    return rules.least_damage == "quarter" and weapon.harm != "stunning"


def health_lost(blow: int, absorbed: int, *, bruises: bool) -> int:
    """`bruises` is as `has_least_damage` gives it."""
    return max(0, blow // BRUISING * bruises, blow - absorbed)
