"""The documents of Insatiable Hunger."""

from huun.core.lazy import late
from huun.core.text import msg
from huun.games.hunger import group_rules
from huun.games.hunger.house_rules import GroupRules
from huun.games.hunger.model import Foe, Hero
from huun.games.hunger.view import HeroView, derive
from huun.games.kind import Kind

HERO = Kind(
    id="hunger",
    untitled=msg("Unnamed hero"),
    model=Hero,
    derive=derive,
    as_json=late("huun.games.hunger.report:as_json"),
    as_lines=late("huun.games.hunger.report:as_lines"),
    draw=late("huun.games.hunger.pages.hero:draw_hero"),
    roster=late("huun.games.hunger.roster_columns:roster"),
    in_brief=late("huun.games.hunger.brief:in_brief"),
    draw_party=late("huun.games.hunger.pages.party:draw_party"),
)
RULES = Kind(
    id="hunger-rules",
    untitled=msg("House rules"),
    model=GroupRules,
    derive=group_rules.derive,
    as_json=group_rules.as_json,
    as_lines=group_rules.as_lines,
    draw=late("huun.games.hunger.pages.group_rules:draw_rules"),
    standing=None,
)
FOE: Kind[Foe, HeroView] = Kind(
    id="hunger-foe",
    untitled=msg("Unnamed foe"),
    model=Foe,
    derive=derive,
    as_json=late("huun.games.hunger.report:as_json"),
    as_lines=late("huun.games.hunger.report:as_lines"),
    draw=late("huun.games.hunger.pages.foe:draw_foe"),
    roster=late("huun.games.hunger.roster_columns:roster"),
    in_brief=late("huun.games.hunger.brief:in_brief"),
)
