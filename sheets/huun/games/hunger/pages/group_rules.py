"""A group's house rules, as a handout."""

from huun.art.palette import BLOOD
from huun.core.settings import changed_settings
from huun.core.text import msg
from huun.games.hunger import GAME, motifs
from huun.games.hunger.group_rules import derive
from huun.games.hunger.house_rules import GroupRules, HouseRules
from huun.games.hunger.tables import SETTINGS
from huun.paper.flow import Column, Letterhead, section, table
from huun.paper.house_rules import changes_section, print_handout, settings_section
from huun.paper.pen import Pen


def draw_rules(pen: Pen, document: GroupRules | None) -> None:
    document = document or GroupRules()
    view = derive(document)
    strips = (
        *changes_section(pen, changed_settings(SETTINGS, HouseRules(), view.rules), BLOOD),
        *settings_section(pen, view.settings()),
        *section(pen, msg("Skills and gear"), table(pen, (Column("", 1),), ((line,) for line in view.additions()))),
    )
    print_handout(pen, Letterhead(document.name.strip() or msg("House rules"), GAME, motifs.frieze), strips)
