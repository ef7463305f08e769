"""The documents of Health and Reputation."""

from huun.core.lazy import late
from huun.core.text import msg
from huun.games.kind import Kind
from huun.games.repute import dangers, group_rules, report, view
from huun.games.repute.look import CALLING_CARD
from huun.games.repute.model import Character, Dangers, GroupRules

CHARACTER = Kind(
    id="repute",
    untitled=msg("A person unknown"),
    model=Character,
    derive=view.derive,
    as_json=report.as_json,
    as_lines=report.as_lines,
    draw=late("huun.games.repute.pages.character:draw_character"),
    draw_party=late("huun.games.repute.pages.party:draw_party"),
    look=CALLING_CARD,
    standing=None,
)
DANGERS = Kind(
    id="repute-dangers",
    untitled=msg("List of dangers"),
    model=Dangers,
    derive=dangers.derive,
    as_json=dangers.as_json,
    as_lines=dangers.as_lines,
    draw=late("huun.games.repute.pages.handouts:draw_dangers"),
    look=CALLING_CARD,
    standing=None,
)
RULES = Kind(
    id="repute-rules",
    untitled=msg("House rules"),
    model=GroupRules,
    derive=group_rules.derive,
    as_json=group_rules.as_json,
    as_lines=group_rules.as_lines,
    draw=late("huun.games.repute.pages.handouts:draw_rules"),
    look=CALLING_CARD,
    standing=None,
)
