"""The rules reference of Insatiable Hunger. Its prose is in assets/rules/hunger/reference.toml."""

from functools import cache

from huun.core.reference import read_chapters
from huun.drawing.reference import Reference
from huun.games.hunger.drawing import motifs
from huun.games.hunger.reference.facts import facts
from huun.games.hunger.reference.listings import listings
from huun.games.hunger.tables import hunger_tables


@cache
def reference() -> Reference:
    prose = hunger_tables("reference")
    return Reference(read_chapters(prose["reference"], facts(prose["figures"]), listings()), motifs.frieze)
