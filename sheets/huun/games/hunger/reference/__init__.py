"""The rules reference of Insatiable Hunger. Its prose is in assets/rules/hunger/reference.toml."""

from huun.core.house_settings import Rules
from huun.core.reference import read_chapters
from huun.core.rule_tables import read_rules
from huun.drawing.reference import Reference
from huun.games.hunger.drawing import motifs
from huun.games.hunger.model.house_rules import HouseRules
from huun.games.hunger.reference.facts import facts
from huun.games.hunger.reference.listings import listings
from huun.games.hunger.text.house_rules import additions


def reference(given: Rules | None) -> Reference:
    rules = given if isinstance(given, HouseRules) else HouseRules()
    prose = read_rules("hunger", "reference")
    chapters = read_chapters(prose["reference"], facts(prose["figures"]), listings(rules), rules, additions(rules))
    return Reference(chapters, motifs.frieze)
