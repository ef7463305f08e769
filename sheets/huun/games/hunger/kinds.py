"""The documents of Insatiable Hunger."""

from huun.core.text import msg
from huun.games.hunger import group_rules, report
from huun.games.hunger.brief import in_brief
from huun.games.hunger.combat import report as encounter_report
from huun.games.hunger.combat.model import Encounter
from huun.games.hunger.combat.view import EncounterView
from huun.games.hunger.house_rules import GroupRules
from huun.games.hunger.model import Foe, Hero
from huun.games.hunger.roster_columns import roster
from huun.games.hunger.view import HeroView, derive
from huun.games.kind import Kind, Part, drawn_by

HERO = Kind(
    id="hunger",
    untitled=msg("Unnamed hero"),
    model=Hero,
    derive=derive,
    as_json=report.as_json,
    as_lines=report.as_lines,
    draw=drawn_by("huun.games.hunger.pages.hero", "draw_hero"),
    roster=roster,
    in_brief=in_brief,
    draw_party=drawn_by("huun.games.hunger.pages.party", "draw_party"),
)
RULES = Kind(
    id="hunger-rules",
    untitled=msg("House rules"),
    model=GroupRules,
    derive=group_rules.derive,
    as_json=group_rules.as_json,
    as_lines=group_rules.as_lines,
    draw=drawn_by("huun.games.hunger.pages.group_rules", "draw_rules"),
    standing=None,
)
FOE: Kind[Foe, HeroView] = Kind(
    id="hunger-foe",
    untitled=msg("Unnamed foe"),
    model=Foe,
    derive=derive,
    as_json=report.as_json,
    as_lines=report.as_lines,
    draw=drawn_by("huun.games.hunger.pages.foe", "draw_foe"),
    roster=roster,
    in_brief=in_brief,
)
ENCOUNTER = Kind(
    id="hunger-encounter",
    untitled=msg("Unnamed encounter"),
    model=Encounter,
    derive=EncounterView,
    as_json=encounter_report.as_json,
    as_lines=encounter_report.as_lines,
    draw=drawn_by("huun.games.hunger.pages.pack", "draw_pack"),
    parts=(
        Part("overview", msg("GM overview")),
        Part("cards", msg("Foe cards")),
        Part("tokens", msg("Name tokens"), for_players=True),
        Part("monitor", msg("Initiative monitor"), for_players=True),
        Part("party", msg("Party summary"), for_players=True),
        Part("sheets", msg("Heroes’ sheets"), default=False, for_players=True),
    ),
    standing=(
        msg("The set-up, with ratings that leave wounds out."),
        msg("The fight as it now stands, with wounds counted in the ratings."),
    ),
)
