"""The rules reference of Insatiable Hunger. Its prose is in assets/rules/hunger/reference.toml."""

from functools import cache

from huun.core.reference import read_chapters
from huun.core.rule_tables import read_rules
from huun.drawing.reference import Reference
from huun.games.hunger.drawing import motifs
from huun.games.hunger.reference.facts import facts
from huun.games.hunger.reference.listings import listings


@cache
def reference() -> Reference:
    prose = read_rules("hunger", "reference")
    return Reference(read_chapters(prose["reference"], facts(prose["figures"]), listings()), motifs.frieze)
