"""The documents of Karma."""

from huun.core.lazy import late
from huun.core.text import msg
from huun.games.karma import house_rules, report
from huun.games.karma.model import Character
from huun.games.karma.motifs import LOOK
from huun.games.karma.view import derive
from huun.games.kind import Kind

CHARACTER = Kind(
    id="karma",
    untitled=msg("Unnamed character"),
    model=Character,
    derive=derive,
    as_json=report.as_json,
    as_lines=report.as_lines,
    draw=late("huun.games.karma.pages.sheet:draw_sheet"),
    draw_party=late("huun.games.karma.pages.party:draw_party"),
    look=LOOK,
    standing=(
        msg("Health and energy are whole, to be marked in pencil."),
        msg("Lost health and spent energy are marked."),
    ),
)
RULES = Kind(
    id="karma-rules",
    untitled=msg("House rules"),
    model=house_rules.GroupRules,
    derive=house_rules.derive,
    as_json=house_rules.as_json,
    as_lines=house_rules.as_lines,
    draw=late("huun.games.karma.pages.group_rules:draw_rules"),
    look=LOOK,
    standing=None,
)
