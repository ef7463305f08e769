"""The documents of Insatiable Hunger."""

from huun.core.text import msg
from huun.games.hunger import group_rules, report
from huun.games.hunger.house_rules import GroupRules
from huun.games.hunger.model import Hero
from huun.games.hunger.view import derive
from huun.games.kind import Kind, drawn_by

HERO = Kind(
    id="hunger",
    untitled=msg("Unnamed hero"),
    model=Hero,
    derive=derive,
    as_json=report.as_json,
    as_lines=report.as_lines,
    draw=drawn_by("huun.games.hunger.pages.hero", "draw_hero"),
)
RULES = Kind(
    id="hunger-rules",
    untitled=msg("House rules"),
    model=GroupRules,
    derive=group_rules.derive,
    as_json=group_rules.as_json,
    as_lines=group_rules.as_lines,
    draw=drawn_by("huun.games.hunger.pages.group_rules", "draw_rules"),
)
